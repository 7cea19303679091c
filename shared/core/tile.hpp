#pragma once

#include <array>
#include <cmath>

#include "shared/core/geometry.hpp"

namespace leyline {

// A square of a grid with (0, 0) at the top left. Its centre is the Point with the same coordinates.
struct Tile {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
};

// North, east, south, west.
inline constexpr std::array<Tile, 4> kSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<Tile, 8> kNeighbours{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

[[nodiscard]] constexpr Point centre(Tile tile) { return {static_cast<double>(tile.x), static_cast<double>(tile.y)}; }

[[nodiscard]] inline Tile tile_at(Point point) {
    return {static_cast<int>(std::floor(point.x + 0.5)), static_cast<int>(std::floor(point.y + 0.5))};
}

}  // namespace leyline
