#include "client/modes/tanabata/world/camera.hpp"

#include "client/modes/tanabata/world/looks.hpp"

namespace leyline::tanabata::front {

namespace {

// The HUD's panels stand in the corners, which a generated board leaves free and a drawn one may not.
float scale_inside_hexagon(const Setting& setting, Vec middle, const Rect& clear) {
    float farthest = 0;  // as a share of the way to the hexagon's slanted sides, at a scale of 1
    for (int index = 0; index < Grid<Terrain>::kSize; ++index) {
        if (setting.terrain.cells[index] == Terrain::Void) continue;
        const Vec out = project(Grid<Terrain>::hex(index)) - middle;
        farthest = std::max(farthest, (2 * std::abs(out.x) + kHexWidth) / clear.width + std::abs(out.y) / clear.height);
    }
    return 1 / std::max(farthest, 0.1F);
}

}  // namespace

void Camera::frame(const Setting& setting, const Rect& clear) {
    Vec low;
    Vec high;
    bool first = true;
    for (int index = 0; index < Grid<Terrain>::kSize; ++index) {
        if (setting.terrain.cells[index] == Terrain::Void) continue;
        const Vec at = project(Grid<Terrain>::hex(index));
        if (std::exchange(first, false)) low = high = at;
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    constexpr float kLargestScale = 1.8F;
    const Rect bounds = gfx::inset({low, high - low}, -kHexWidth / 2);
    float whole_scale = std::min(clear.width / bounds.width, clear.height / bounds.height);
    if (setting.map != nullptr && setting.map->has_board()) {
        whole_scale = std::min(whole_scale, scale_inside_hexagon(setting, gfx::centre(bounds), clear));
    }
    whole_scale = std::clamp(whole_scale, 0.1F, 1.1F);
    set_framing({.clear = clear,
                 .anchor = gfx::centre(clear),
                 .home = gfx::centre(bounds),
                 .scale = whole_scale,
                 .closest_zoom = kLargestScale / whole_scale,
                 .extent = {bounds.width, bounds.height},
                 .slack = 150});
}

Hex Camera::pick(const Board& board, Vec on_screen) const {
    constexpr float kGemRadius = 16;
    const Hex ground = ground_under(on_screen);
    for (const Hex step : {Hex{-1, 2}, Hex{0, 1}, Hex{-1, 1}}) {
        const Tower* tower = board.tower_at(ground + step);
        if (tower == nullptr || tower->kind->role == Role::Wall) continue;
        const Vec gem = project(tower->hex, gem_height(*tower->kind));
        if (gfx::length(gem - to_picture(on_screen)) <= kGemRadius) return tower->hex;
    }
    return ground;
}

}  // namespace leyline::tanabata::front
