#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// What a roll or a re-roll may give (T18).
namespace leyline::tanabata {

struct RollOdds {
    std::vector<const pb::Family*> families;  // each entry with the same chance
    std::vector<int> level_percents;          // from level 1 on
};

// In this round.
[[nodiscard]] RollOdds roll_odds(const Board& board);

// In this round, had the player that level.
[[nodiscard]] RollOdds roll_odds(const Board& board, int player_level);

// That one roll gives this kind, from 0 to 1.
[[nodiscard]] double chance_of(const RollOdds& odds, const TowerKind& kind);

}  // namespace leyline::tanabata
