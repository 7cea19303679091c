#pragma once

#include <optional>

#include <vector>
#include "shared/core/tile.hpp"
#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum::front {

// In tiles.
struct Circle {
    Point at;
    double radius = 0;
};

// A building that is not there yet.
struct Ghost {
    const pb::TowerKind* kind = nullptr;  // null for a wall
    Tile tile;
    bool allowed = true;
};

// Of the handle of a plot that a building hides, in the picture's pixels.
inline constexpr float kHandleRadius = 17;

// What the screen wants shown on the field about the player's intentions.
struct Guides {
    std::optional<Ghost> ghost;
    bool free_plots = false;           // lights up every empty plot
    std::optional<Tile> selected;      // a tower, a wall or a plot
    std::optional<Tile> cursor;        // under the pointer, or moved by the keys
    std::optional<Circle> range;       // the circle of runes: a tower's range, or a spell's reach
    std::optional<Circle> next_range;  // dashed: the range after a purchase
    std::optional<Circle> aim;         // where a spell would land
    bool aim_allowed = true;
    std::optional<Point> move_marker;  // where the Archmage is going
    std::optional<Point> rally;        // where a rally point would go
    std::optional<Point> watched;      // the feet of the selected enemy
    std::vector<Tile> forecast;        // ground that an event or a device will touch
    bool forecast_in_focus = false;
    std::vector<Tile> covered_plots;  // each gets a handle over whatever hides it
    std::optional<Point> attention;   // a bobbing arrow, for the prompts that teach
};

}  // namespace leyline::arcanum::front
