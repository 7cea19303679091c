#pragma once

#include <ranges>
#include <span>

#include "shared/versus/field.hpp"
#include "shared/versus/seating.hpp"

// The rules of a race or a duel, over its fields. They know no mode.
namespace leyline::versus {

inline constexpr int kTopSpeed = 3;
inline constexpr std::chrono::seconds kGrace{60};
inline constexpr std::chrono::seconds kWaitAfterHalt{120};
inline constexpr std::chrono::seconds kLeadIn{3};

// From the decision to the end: time for what was held back to reach everybody.
inline constexpr Ticks kEpilogue = std::chrono::seconds{3};

// Of a match without a time limit, if a pack lets two fields stand for ever.
inline constexpr Ticks kLongestMatch = std::chrono::hours{3};

struct Contest {
    VersusTerms terms;
    v1::VersusState state;  // without the fields' own states
    std::vector<Field> fields;

    // Output: something in the standings may have changed.
    bool changed = true;

    [[nodiscard]] const v1::Versus& versus() const { return state.setup().options().versus(); }
    [[nodiscard]] Ticks tick() const { return Ticks{state.tick()}; }
    [[nodiscard]] bool decided() const { return state.has_decided_at(); }
    [[nodiscard]] bool stands(FieldIndex field) const { return record(field).place() == 0; }
    [[nodiscard]] const v1::VersusState::Field& record(FieldIndex field) const {
        return state.fields(static_cast<int>(field.value));
    }
    [[nodiscard]] v1::VersusState::Seat& seat(Seat index) {
        return *state.mutable_seats(static_cast<int>(index.value));
    }

    // The seats that are not bots'.
    [[nodiscard]] auto people() const { return state.seats() | std::views::take(state.setup().players()); }
};

// setup.cpp. Restoring throws std::runtime_error if the state is damaged.
[[nodiscard]] OrRejection<Contest> create_contest(const Rules& rules, const v1::MatchSetup& setup);
[[nodiscard]] Contest restore_contest(const Rules& rules, std::string_view saved);
[[nodiscard]] std::string save_contest(const Contest& contest);

// rounds.cpp
void step_contest(Contest& contest);
[[nodiscard]] Verdict command_field(Contest& contest, Seat seat, const std::string& command);
void note_secrets(Contest& contest, FieldIndex field);

// Between rounds, with no fight on anywhere.
[[nodiscard]] bool is_preparing(const Contest& contest);

// attendance.cpp
[[nodiscard]] Verdict take_seat(Contest& contest, Seat seat, const std::string& name);
void drop_seat(Contest& contest, Seat seat);
void leave_seat(Contest& contest, Seat seat);
void count_absences(Contest& contest, int speed);
[[nodiscard]] std::chrono::seconds grace_left(const v1::VersusState::Seat& seat);
void read_clock(Contest& contest, std::chrono::milliseconds now);
[[nodiscard]] Verdict propose(Contest& contest, Seat seat, const v1::Proposal& proposal);
[[nodiscard]] bool is_paused(const Contest& contest);
[[nodiscard]] Pace pace_of(const Contest& contest);

// places.cpp. Fields that go out together share a place. These decide the match if nothing more is open.
void put_out(Contest& contest, std::span<const FieldIndex> fields);
void forfeit(Contest& contest, Seat seat);
void decide_by_score(Contest& contest);

}  // namespace leyline::versus
