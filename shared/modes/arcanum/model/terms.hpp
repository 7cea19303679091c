#pragma once

#include <optional>
#include <span>

#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum {

// What the map, the difficulty, the challenge and the modifiers of a run come to. RuleChanges describes each.
struct Terms {
    double enemy_health = 1;
    double enemy_speed = 1;
    double enemy_count = 1;
    double enemy_armour = 0;
    double enemy_resist = 0;
    int enemy_barrier = 0;
    double income = 1;
    double mana = 1;
    double tower_range = 1;
    double ley_power = 1;
    double plain_power = 1;
    double countdown = 1;
    std::optional<int> starting_gold;
    std::optional<int> citadel_health;
    std::optional<int> tower_limit;
    std::optional<int> top_tier;
    std::optional<int> last_wave;
    bool no_walls = false;
    bool no_hero = false;
    bool no_selling = false;

    friend bool operator==(const Terms&, const Terms&) = default;
};

inline constexpr std::size_t kMostModifiers = 8;  // of a run

// The challenge may be null.
[[nodiscard]] Terms terms_of(const pb::Map& map, const pb::Difficulty& difficulty, const pb::Challenge* challenge,
                             std::span<const pb::RunModifier* const> modifiers);

}  // namespace leyline::arcanum
