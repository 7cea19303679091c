#pragma once

#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum {

// A group of enemies to plan for.
struct ExpectedGroup {
    const pb::EnemyKind* kind = nullptr;
    double weight = 0;  // less for later waves
    double count = 0;
    double health = 0;
    double speed = 0;
    double seconds = 0;  // from the first to the last of them
    double density = 0;  // enemies a tile
    double armour = 0;
    double resist = 0;
    double fire_resist = 0;
    double blow = 0;
    double barrier = 0;
    bool phased = false;
};

inline constexpr std::size_t kMostExpectedGroups = 12;

// Expected damage to each group of a forecast.
using Harm = std::array<double, kMostExpectedGroups>;

// The worst group of each kind in the waves ahead: the next one by its preview, and later ones as a player remembers
// them. Of more kinds than there is room for, the mildest are left out.
[[nodiscard]] std::vector<ExpectedGroup> forecast(const Board& board, int waves_ahead);

}  // namespace leyline::arcanum
