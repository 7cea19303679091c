#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "client/gfx/geometry.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum::front {

// What is under the pointer. Places here are in the picture's pixels.

// What a tower, a wall or a device takes up.
struct Silhouette {
    Tile tile;
    gfx::Rect box;
};

// The nearest first. `height` is that of a tower's top above its foot.
[[nodiscard]] std::vector<Silhouette> silhouettes_of(const Board& board,
                                                     const std::function<float(const Tower&)>& height);

// The free plots whose middles are hidden. Each is given a handle to be clicked by.
[[nodiscard]] std::vector<Tile> covered_plots(const Board& board, std::span<const Silhouette> silhouettes);

// A plot's handle, or else the nearest thing that stands there, or else the ground. What is `selected` gives way to
// what is behind it, so that a further click reaches that. Empty off the map.
[[nodiscard]] std::optional<Tile> pick_tile(const Board& board, std::span<const Silhouette> silhouettes, gfx::Vec at,
                                            std::optional<Tile> selected = {});

// Zero if none is there.
[[nodiscard]] EntityId pick_enemy(const View& view, FractionalTicks time, gfx::Vec at);

}  // namespace leyline::arcanum::front
