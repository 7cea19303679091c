#include "client/modes/tanabata/world/camera.hpp"

#include "client/modes/tanabata/world/looks.hpp"

namespace leyline::tanabata::world {

void Camera::frame(const Setting& setting, const Rect& clear) {
    Vec low;
    Vec high;
    for (int index = 0; index < Grid<Terrain>::kSize; ++index) {
        if (setting.terrain.cells[index] == Terrain::Void) continue;
        const Vec at = project(Grid<Terrain>::hex(index));
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    clear_ = clear;
    bounds_ = gfx::inset({low, high - low}, -kHexWidth / 2);
    whole_scale_ = std::clamp(std::min(clear.width / bounds_.width, clear.height / bounds_.height), 0.1F, 1.1F);
    keep_board_in_sight();
}

void Camera::pan(Vec by) {
    shift_ -= by / scale();
    keep_board_in_sight();
}

void Camera::zoom_by(float factor, Vec pivot) {
    constexpr float kLargestScale = 1.8F;
    const Vec held = to_picture(pivot);
    zoom_ = std::clamp(zoom_ * factor, 1.F, kLargestScale / whole_scale_);
    shift_ += held - to_picture(pivot);
    keep_board_in_sight();
}

void Camera::reveal(Hex hex) {
    const Vec at = to_screen(project(hex));
    pan(Vec{std::clamp(at.x, clear_.left, gfx::right(clear_)), std::clamp(at.y, clear_.top, gfx::bottom(clear_))} - at);
}

void Camera::show_all() {
    zoom_ = 1;
    shift_ = {};
}

void Camera::keep_board_in_sight() {
    // Even the whole board moves a little, so that any hex can be brought out from under a panel.
    constexpr float kSlack = 150;
    const Vec reach = Vec{bounds_.width, bounds_.height} / 2.F * (1 - 1 / zoom_) + both(kSlack);
    shift_ = {std::clamp(shift_.x, -reach.x, reach.x), std::clamp(shift_.y, -reach.y, reach.y)};
}

sf::Transform Camera::transform() const {
    return sf::Transform{}
        .translate(gfx::centre(clear_))
        .scale(both(scale()))
        .translate(-gfx::centre(bounds_) - shift_);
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

}  // namespace leyline::tanabata::world
