#pragma once

#include "shared/match/mode.hpp"

// Who sits where in a versus match (V1 to V3).
namespace leyline::versus {

using FieldIndex = Id<struct FieldTag>;

inline constexpr std::uint32_t kMostRacers = 8;

struct Placing {
    FieldIndex field;
    Seat seat;  // on that field
};

[[nodiscard]] Placing placing_of(const v1::Versus& versus, Seat seat);
[[nodiscard]] Seat seat_of(const v1::Versus& versus, Placing placing);
[[nodiscard]] std::uint32_t seats_on_a_field(const v1::Versus& versus);

// How many people a match with these options can take.
[[nodiscard]] std::uint32_t most_players(const Mode& mode, const v1::MatchOptions& options);

// The people's seats, and after them those of any bots.
[[nodiscard]] std::uint32_t seat_count(const v1::MatchSetup& setup);
[[nodiscard]] inline bool is_bot(const v1::MatchSetup& setup, Seat seat) {
    return seat.value >= std::max(1U, setup.players());
}

// Won or lost once the seat has a place, and otherwise the match's own outcome.
[[nodiscard]] v1::Outcome outcome_for(const v1::RunSummary& summary, Seat seat);

// For a seat that the server plays.
[[nodiscard]] BotSetup bot_setup(const Rules& rules, const v1::MatchSetup& setup, Seat seat);

}  // namespace leyline::versus
