#pragma once

#include "shared/modes/arcanum/model/board.hpp"

// An enemy's final numbers, before its statuses.
namespace leyline::arcanum {

// What its kind, phase and affixes and the run's terms come to.
struct Form {
    double speed = 0;
    double armour = 0;
    double resist = 0;
    double fire_resist = 0;
    const pb::Ability* ability = nullptr;
    bool phased = false;
    bool flies = false;
    bool climbs = false;
    bool hidden = false;

    // These let a tick pass over the mechanisms that it does not have.
    bool rages = false;
    bool reacts = false;    // it absorbs or adapts
    bool restless = false;  // it hides, leaps or hunts
    bool marked = false;    // it may have a barrier, loot, a ward or growth
};

[[nodiscard]] Form form_of(const Board& board, const EnemyTraits& traits);

[[nodiscard]] int barrier_of(const Board& board, const pb::EnemyKind& kind);
[[nodiscard]] double blow_of(const Board& board, const EnemyTraits& traits);
[[nodiscard]] double bounty_of(const Board& board, const EnemyTraits& traits);
[[nodiscard]] int leak_of(const Board& board, const EnemyTraits& traits);

}  // namespace leyline::arcanum
