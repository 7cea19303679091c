#include "shared/match/inputs.hpp"

namespace leyline {
namespace {

v1::Input input_from(Seat seat) {
    v1::Input input;
    input.set_seat(seat.value);
    return input;
}

}  // namespace

v1::Input command_input(Seat seat, std::string payload, std::uint32_t number) {
    v1::Input input = input_from(seat);
    input.mutable_command()->set_number(number);
    input.mutable_command()->set_payload(std::move(payload));
    return input;
}

v1::Input proposal_input(Seat seat, const v1::Proposal& proposal, std::uint32_t number) {
    v1::Input input = command_input(seat, {}, number);
    (*input.mutable_command()->mutable_proposal() = proposal).DiscardUnknownFields();
    return input;
}

v1::Input seat_taken_input(Seat seat, const v1::Profile& profile) {
    v1::Input input = input_from(seat);
    *input.mutable_seat_taken()->mutable_profile() = profile;
    return input;
}

v1::Input seat_dropped_input(Seat seat) {
    v1::Input input = input_from(seat);
    input.mutable_seat_dropped();
    return input;
}

v1::Input seat_left_input(Seat seat) {
    v1::Input input = input_from(seat);
    input.mutable_seat_left();
    return input;
}

v1::Input clock_input(std::chrono::milliseconds unix_time) {
    v1::Input input;
    input.set_clock_unix_ms(unix_time.count());
    return input;
}

v1::Input round_trip_input(Seat seat, std::chrono::milliseconds round_trip) {
    v1::Input input = input_from(seat);
    input.set_round_trip_ms(static_cast<std::uint32_t>(round_trip.count()));
    return input;
}

}  // namespace leyline
