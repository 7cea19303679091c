#pragma once

#include <chrono>
#include <string>

#include "shared/match/match.hpp"

// The ways to say something to a match.
namespace leyline {

[[nodiscard]] v1::Input command_input(Seat seat, std::string payload, std::uint32_t number = 0);
[[nodiscard]] v1::Input proposal_input(Seat seat, const v1::Proposal& proposal, std::uint32_t number = 0);
[[nodiscard]] v1::Input seat_taken_input(Seat seat, const v1::Profile& profile);
[[nodiscard]] v1::Input seat_dropped_input(Seat seat);
[[nodiscard]] v1::Input seat_left_input(Seat seat);
[[nodiscard]] v1::Input clock_input(std::chrono::milliseconds unix_time);
[[nodiscard]] v1::Input round_trip_input(Seat seat, std::chrono::milliseconds round_trip);

// A mode's Command message, as `fill` leaves it.
template <typename Command>
[[nodiscard]] Command command_with(auto fill) {
    Command command;
    fill(command);
    return command;
}

}  // namespace leyline
