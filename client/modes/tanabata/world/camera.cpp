#include "client/modes/tanabata/world/camera.hpp"

#include <cmath>
#include <utility>

#include "client/modes/tanabata/world/looks.hpp"
#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/energy.hpp"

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
    clear_ = clear;
    home_ = gfx::centre(bounds);
    set_framing({.clear = clear,
                 .anchor = gfx::centre(clear),
                 .home = gfx::centre(bounds),
                 .scale = whole_scale,
                 .closest_zoom = kLargestScale / whole_scale,
                 .extent = {bounds.width, bounds.height},
                 .slack = 150});
}

void Camera::set_subject(std::span<const Hex> hexes) {
    subject_.reset();
    if (hexes.empty()) return;
    Vec low = project(hexes.front());
    Vec high = low;
    for (const Hex hex : hexes) {
        const Vec at = project(hex);
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    const Vec margin = flat(4 * kHexWidth);
    subject_ = Rect{low - margin, high - low + margin * 2.F};
}

Camera::Aim Camera::present_aim() const { return {to_picture(gfx::centre(clear_)) - home_, zoom()}; }

Camera::Aim Camera::wanted_aim() const {
    constexpr float kClosestScale = 1.1F;
    constexpr float kLeastWorthwhileZoom = 1.1F;
    if (!subject_) return {};
    const float fitting = std::min({clear_.width / subject_->width, clear_.height / subject_->height, kClosestScale});
    const float closer = fitting * zoom() / scale();
    return closer < kLeastWorthwhileZoom ? Aim{} : Aim{gfx::centre(*subject_) - home_, closer};
}

void Camera::follow(float share) {
    const Aim from = present_aim();
    if (gfx::length(from.offset - left_at_.offset) > 0.5F || from.zoom != left_at_.zoom) following_ = false;
    if (!std::exchange(begun_, true)) share = 1;
    if (!following_) return;
    const Aim to = wanted_aim();
    // It comes to rest, so that the ground need not be painted again in every frame.
    if (gfx::length(to.offset - from.offset) < 2 && std::abs(to.zoom - from.zoom) < 0.004F) share = 1;
    show_all();
    zoom_by(std::lerp(from.zoom, to.zoom, share));
    pan((share < 1 ? gfx::mix(from.offset, to.offset, share) : to.offset) * -scale());
    left_at_ = present_aim();
}

void Camera::set_following(bool on) {
    following_ = on;
    if (!on) show_all();
    left_at_ = present_aim();
}

std::vector<Hex> subject_of(const Board& board, std::span<const Hex> planned) {
    std::vector<Hex> hexes;
    if (board.setting.map->lesson() || board.over()) return hexes;
    for (const Tower& tower : board.towers) {
        const bool fights = tower.kind->role == Role::Attack && has_miner(board, tower);
        if (fights && board.standing.phase == pb::PHASE_WAVE) hexes.push_back(tower.hex);
    }
    if (!hexes.empty()) return hexes;
    hexes = blueprint_of(board);
    hexes.insert(hexes.end(), planned.begin(), planned.end());
    return hexes;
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
