#include "client/modes/arcanum/world/camera.hpp"

#include <limits>

#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {
namespace {

// What must be seen around the middle of a tile. A tower's spire may reach under the HUD, but not its body.
std::optional<Rect> room_for(Ground ground) {
    switch (ground) {
        case Ground::Citadel: return Rect{-90, -150, 240, 180};
        case Ground::Spawn: return Rect{-90, -90, 150, 120};
        case Ground::Plot: return Rect{-50, -80, 100, 102};
        case Ground::Road:
        case Ground::Gate: return Rect{-45, -55, 90, 75};
        default: return std::nullopt;
    }
}

Rect whole_bounds(MapSize map) {
    constexpr float kHeadroom = 100;
    const Vec size = flat(static_cast<float>(map.width + map.height) * kHalfTileWidth);
    return gfx::around(above(middle_of(map), kHeadroom / 2), size + Vec{0, kHeadroom});
}

Rect playable_bounds(const Field& field) {
    Vec low = both(std::numeric_limits<float>::max());
    Vec high = -low;
    for (int index = 0; index < field.area(); ++index) {
        const auto room = room_for(field.cells[index]);
        if (!room) continue;
        const Rect box = gfx::moved(*room, project(field.tile(index)));
        low = {std::min(low.x, box.left), std::min(low.y, box.top)};
        high = {std::max(high.x, gfx::right(box)), std::max(high.y, gfx::bottom(box))};
    }
    return low.x < high.x ? Rect{low, high - low} : whole_bounds(field.size);
}

}  // namespace

void Camera::frame(const Field& field, const Rect& screen, const Rect& clear) {
    frame_bounds(field.size, playable_bounds(field), screen, clear);
}

void Camera::frame_whole(MapSize map, const Rect& screen, const Rect& clear) {
    frame_bounds(map, whole_bounds(map), screen, clear);
}

void Camera::frame_bounds(MapSize map, const Rect& bounds, const Rect& screen, const Rect& clear) {
    constexpr float kLargestHomeScale = 1;
    constexpr float kSmallestHomeScale = 0.05F;
    map_ = map;
    const float home_scale = std::clamp(std::min(clear.width / bounds.width, clear.height / bounds.height),
                                        kSmallestHomeScale, kLargestHomeScale);
    set_framing({.clear = clear,
                 .anchor = gfx::centre(screen),
                 .home = gfx::centre(bounds) + (gfx::centre(screen) - gfx::centre(clear)) / home_scale,
                 .scale = home_scale,
                 .closest_zoom = 2.5F * std::max(1.F, country_scale(map)),
                 .extent = Vec{screen.width, screen.height} / home_scale,
                 .slack = 170});
}

std::optional<Tile> Camera::tile_under(Vec on_screen) const {
    const Tile tile = tile_at(to_field(on_screen));
    return map_.contains(tile) ? std::optional{tile} : std::nullopt;
}

}  // namespace leyline::arcanum::front
