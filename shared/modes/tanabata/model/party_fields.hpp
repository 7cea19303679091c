#pragma once

#include "shared/match/party.hpp"
#include "shared/modes/tanabata/model/board.hpp"

// The Party, to and from the fields in which snapshots and saves hold it.
namespace leyline::tanabata {

inline constexpr Motion kAdvanceMotion{1};
inline constexpr Motion kEndlessMotion{2};

// By seat, how long each dropped player has been away, in 240ths of a second.
using Absences = std::array<int, kMostPlayers>;

// Viewers are not told the last two, and need neither to judge a command.
[[nodiscard]] Party party_of(const Board& board, const Absences& absences = {},
                             std::optional<std::chrono::milliseconds> pause_began = {});

void show_party(const Party& party, Board& board);
[[nodiscard]] Absences absences_of(const Party& party, Ticks now);

}  // namespace leyline::tanabata
