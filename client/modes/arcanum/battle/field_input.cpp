#include "client/modes/arcanum/battle/field_input.hpp"

namespace leyline::arcanum::front {

FieldInput::Click FieldInput::read(Hud& hud) {
    move_cursor(hud);
    const Click click = read_pointer(hud);
    if (!cursor_) return click;
    target_ = {centre(*cursor_), *cursor_};
    return hud.ui.hotkey(hud.ui.key(keys::kClick)) ? Click::Primary : click;
}

FieldInput::Click FieldInput::read_pointer(Hud& hud) {
    // A hand that slips less than this between press and release still clicks.
    constexpr float kDragDistance = 8;
    constexpr float kZoomPerNotch = 1.15F;
    const ui::Pointer pointer = hud.ui.world();
    const bool pressed = pointer.left.pressed || pointer.right.pressed || pointer.middle.pressed;
    const bool down = pointer.left.down || pointer.right.down || pointer.middle.down;
    if (pressed || pointer.moved != gfx::Vec{}) cursor_.reset();
    if (pressed) pressed_at_ = pointer.at;
    if (down && dragging_) {
        hud.camera.pan(pointer.moved);
    } else if (down && gfx::length(pointer.at - pressed_at_) > kDragDistance) {
        hud.camera.pan(pointer.at - pressed_at_);
        dragging_ = true;
    }
    if (pointer.wheel != 0) hud.camera.zoom_by(std::pow(kZoomPerNotch, pointer.wheel), pointer.at);

    target_.reset();
    if (std::exchange(dragging_, dragging_ && down)) return Click::None;
    if (const auto tile = pointer.present ? hud.camera.pick(hud.battle.view(), pointer.at) : std::nullopt) {
        target_ = {hud.camera.to_field(pointer.at), *tile};
    }
    if (pointer.right.released) return Click::Secondary;
    return pointer.left.released && pointer.present && !pointer.long_press ? Click::Primary : Click::None;
}

void FieldInput::draw_cursor(Hud& hud) const {
    if (!cursor_) return;
    const Point middle = centre(*cursor_);
    const auto corner = [&](double x, double y) { return hud.camera.to_screen({middle.x + x, middle.y + y}); };
    const std::array outline{corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5),
                             corner(-0.5, -0.5)};
    hud.ui.batch().polyline(outline, 5, gfx::faded(gfx::kInk, 0.8F));
    hud.ui.batch().polyline(outline, 2.5F, gfx::kWhite);
}

void FieldInput::move_cursor(Hud& hud) {
    for (std::size_t side = 0; side < keys::kCursor.size(); ++side) {
        if (!hud.ui.repeating_key(hud.ui.key(keys::kCursor[side]))) continue;
        if (!cursor_) {
            cursor_ = hud.hand.selected.value_or(target_ ? target_->picked : Tile{kMapWidth / 2, kMapHeight / 2});
        }
        if (Field::contains(*cursor_ + kSides[side])) cursor_ = *cursor_ + kSides[side];
        hud.camera.reveal(centre(*cursor_));
    }
}

}  // namespace leyline::arcanum::front
