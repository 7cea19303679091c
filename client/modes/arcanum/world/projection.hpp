#pragma once

#include <SFML/Graphics/Transform.hpp>
#include <algorithm>
#include <numbers>

#include "client/gfx/geometry.hpp"
#include "shared/modes/arcanum/model/map_grid.hpp"

// The field is measured in tiles (Point), and its picture in the pixels of the sprites (Vec). East runs to the upper
// right and south to the lower right, so a map's long side lies along a wide screen.
namespace leyline::arcanum::front {

using gfx::both;
using gfx::degrees_of;
using gfx::Rect;
using gfx::Vec;

inline constexpr float kHalfTileWidth = 52;
inline constexpr float kHalfTileHeight = kHalfTileWidth / 2;

[[nodiscard]] inline Vec project(Point at) {
    return {static_cast<float>(at.x + at.y) * kHalfTileWidth, static_cast<float>(at.y - at.x) * kHalfTileHeight};
}

[[nodiscard]] inline Vec project(Tile tile) { return project(centre(tile)); }

[[nodiscard]] inline Vec middle_of(MapSize map) {
    return project(Point{(map.width - 1) / 2.0, (map.height - 1) / 2.0});
}

// How much more country there is than around a map of the usual size. A small map is not magnified, so its country
// must still fill the screen.
[[nodiscard]] inline float country_scale(MapSize map) {
    return std::max(0.85F, static_cast<float>(map.width + map.height) / (kUsualMap.width + kUsualMap.height));
}

// The map and the country around it: all that a 16:9 window can show.
[[nodiscard]] inline Rect picture_bounds(MapSize map) {
    return {middle_of(map) - Vec{1708, 1046} * country_scale(map), Vec{3400, 1900} * country_scale(map)};
}

[[nodiscard]] inline Point unproject(Vec at) {
    const double across = at.x / kHalfTileWidth;
    const double down = at.y / kHalfTileHeight;
    return {(across - down) / 2, (across + down) / 2};
}

// Half the width of the ellipse that shows a circle of so many tiles.
[[nodiscard]] inline float reach_of(double tiles) {
    return static_cast<float>(tiles * std::numbers::sqrt2) * kHalfTileWidth;
}

// A circle on the ground is half as high as it is wide.
[[nodiscard]] inline Vec flat(float radius) { return {radius, radius / 2}; }
[[nodiscard]] inline Vec flat(Vec offset) { return {offset.x, offset.y / 2}; }
[[nodiscard]] inline Vec above(Vec at, float height) { return {at.x, at.y - height}; }

// Lays a sprite on the ground.
[[nodiscard]] inline sf::Transform lying(Vec at, float scale, float degrees = 0) {
    return sf::Transform{}.translate(at).scale(flat(scale)).rotate(degrees);
}

}  // namespace leyline::arcanum::front
