// Who comes where (V8, V9, V14).
#include "shared/match/inputs.hpp"
#include "shared/versus/contest.hpp"

namespace leyline::versus {
namespace {

std::vector<FieldIndex> standing_fields(const Contest& contest) {
    std::vector<FieldIndex> standing;
    for (FieldIndex index; index.value < contest.fields.size(); ++index.value) {
        if (contest.stands(index)) standing.push_back(index);
    }
    return standing;
}

std::vector<Seat> seats_in_play(Contest& contest, FieldIndex field) {
    std::vector<Seat> seats;
    for (Seat own; own.value < seats_on_a_field(contest.versus()); ++own.value) {
        const Seat seat = seat_of(contest.versus(), {field, own});
        if (contest.seat(seat).place() == 0) seats.push_back(seat);
    }
    return seats;
}

void give_place(Contest& contest, FieldIndex field, std::size_t place) {
    v1::VersusState::Field& record = *contest.state.mutable_fields(static_cast<int>(field.value));
    record.set_place(static_cast<std::uint32_t>(place));
    record.set_stopped_at(contest.state.tick());
    for (const Seat seat : seats_in_play(contest, field)) contest.seat(seat).set_place(record.place());
    contest.changed = true;
}

void decide_if_settled(Contest& contest) {
    const bool people_play = std::ranges::count(contest.people(), 0U, &v1::VersusState::Seat::place) > 0;
    if (!people_play || standing_fields(contest).size() <= 1) decide_by_score(contest);
}

}  // namespace

void put_out(Contest& contest, std::span<const FieldIndex> fields) {
    const std::size_t place = standing_fields(contest).size() - fields.size() + 1;
    for (const FieldIndex field : fields) give_place(contest, field, place);
    decide_if_settled(contest);
}

void forfeit(Contest& contest, Seat seat) {
    const Placing placing = placing_of(contest.versus(), seat);
    if (seats_in_play(contest, placing.field).size() == 1) return put_out(contest, {&placing.field, 1});
    contest.seat(seat).set_place(static_cast<std::uint32_t>(contest.fields.size()) + 1);
    contest.fields[placing.field.value].apply(seat_left_input(placing.seat));
    contest.changed = true;
    decide_if_settled(contest);
}

void decide_by_score(Contest& contest) {
    const std::vector<FieldIndex> standing = standing_fields(contest);
    const auto result = [&contest](FieldIndex field) {
        const FieldState& last = contest.fields[field.value].state();
        return std::pair{last.score, last.tiebreak};
    };
    for (const FieldIndex field : standing) {
        const auto beats_it = [&](FieldIndex other) { return result(other) > result(field); };
        give_place(contest, field, 1 + std::ranges::count_if(standing, beats_it));
    }
    contest.state.clear_round_at();
    contest.state.set_decided_at(contest.state.tick());
    contest.changed = true;
}

}  // namespace leyline::versus
