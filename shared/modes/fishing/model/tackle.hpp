#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "leyline/v1/fishing/progress.pb.h"
#include "shared/modes/fishing/model/figures.hpp"
#include "shared/state/fields.hpp"

// Tackle and its levels (F2 to F4, F11, F77).
namespace leyline::fishing {

using Level = Id<struct LevelTag, std::uint32_t>;
inline constexpr Level kUnowned{0};
inline constexpr Level kFirstLevel{1};

[[nodiscard]] Level top_level(const pb::Content& content);

// The item's figures at a level.
[[nodiscard]] pb::Rod rod_at(const pb::Content& content, pb::Rod rod, Level level);
[[nodiscard]] pb::Lure lure_at(const pb::Content& content, pb::Lure lure, Level level);

enum class Slot { Rod, Reel, Line, Lure, Bait };

// What the shop knows of any item.
struct Item {
    Slot slot = Slot::Rod;
    Coins price;
    Coins upgrade_base;
    Level top = kFirstLevel;
    std::string_view sold_at;
};

[[nodiscard]] std::optional<Item> find_item(const pb::Content& content, std::string_view id);

[[nodiscard]] Level level_of(const pb::Content& content, const pb::Progress& progress, std::string_view item);
[[nodiscard]] bool has_lantern(const pb::Content& content, const pb::Progress& progress);

struct Loadout {
    std::string rod;
    Level rod_level = kFirstLevel;
    std::string lure;
    Level lure_level = kFirstLevel;
    std::string reel;  // these three are empty if the content lists none
    std::string line;
    std::string bait;
    std::uint32_t drag = 0;  // in hundredths of the line

    [[nodiscard]] std::string& in(Slot slot);
    [[nodiscard]] bool has(std::string_view item) const {
        return item == rod || item == reel || item == line || item == lure || item == bait;
    }
};
LEYLINE_FIELDS(Loadout, sent(rod, rod_level, lure, lure_level, reel, line, bait, drag));

// Those of the rod, the reel and the line together.
struct Traits {
    double strength = 1;
    double speed = 1;
    double smoothness = 1;
    double capacity = 1;
    double cushion = 1;
    double toughness = 1;
    double hook_hold = 1;
    double lift = 1;
    double cast = 1;
    double bite = 1;
};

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
    Traits traits;
    double drag_share = 0;  // of the line, in a fight by behaviours
};

[[nodiscard]] Gear gear_of(const pb::Content& content, const Loadout& loadout, const pb::Bonus& bonus = {});

// Whether fish fight by their behaviours, and traits and the drag setting count.
[[nodiscard]] bool has_behaviours(const pb::Content& content, const pb::Tuning& tuning);

// With the traits that act before a fight, if the tuning has any.
[[nodiscard]] Gear under_tuning(const pb::Content& content, const pb::Tuning& tuning, Gear gear);

[[nodiscard]] bool is_drag_setting(const pb::Content& content, std::uint32_t drag);

}  // namespace leyline::fishing
