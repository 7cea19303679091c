#pragma once

#include <string>

#include "leyline/v1/fishing/progress.pb.h"
#include "shared/modes/fishing/model/figures.hpp"
#include "shared/state/fields.hpp"

// Rods, lures and their levels (F2 to F4, F11).
namespace leyline::fishing {

using Level = Id<struct LevelTag, std::uint32_t>;
inline constexpr Level kUnowned{0};
inline constexpr Level kFirstLevel{1};

[[nodiscard]] Level top_level(const pb::Content& content);

// The item's figures at a level.
[[nodiscard]] pb::Rod rod_at(const pb::Content& content, pb::Rod rod, Level level);
[[nodiscard]] pb::Lure lure_at(const pb::Content& content, pb::Lure lure, Level level);

[[nodiscard]] Level level_of(const pb::Content& content, const pb::Progress& progress, std::string_view item);
[[nodiscard]] bool has_lantern(const pb::Content& content, const pb::Progress& progress);

struct Loadout {
    std::string rod;
    Level rod_level = kFirstLevel;
    std::string lure;
    Level lure_level = kFirstLevel;
};
LEYLINE_FIELDS(Loadout, sent(rod, rod_level, lure, lure_level));

// A new player's tackle stands in for anything that is not owned, or that this content lacks.
[[nodiscard]] Loadout equipped(const pb::Content& content, const pb::Progress& progress);

// The figures that the rules play with: a loadout's, with the bonuses of achievements.
struct Gear {
    std::uint32_t rod_index = 0;
    Kilograms max_weight;
    double line = 0;
    double reel = 0;
    double drag = 0;
    double size = 0;  // of rod and lure together
    double cast = 0;
    double bite = 0;
    double rare = 0;
    Seconds window_bonus{};
    double coin_bonus = 0;
};

[[nodiscard]] Gear gear_of(const pb::Content& content, const Loadout& loadout, const pb::Bonus& bonus = {});

}  // namespace leyline::fishing
