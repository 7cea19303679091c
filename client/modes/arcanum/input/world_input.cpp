#include "client/modes/arcanum/input/world_input.hpp"

#include "client/modes/arcanum/input/keys.hpp"

namespace leyline::arcanum::front {

WorldInput::Click WorldInput::read(ui::Ui& ui, Camera& camera, const Board& board, const Hand& hand) {
    move_cursor(ui, camera, board.setting.field.size, hand);
    const Click click = read_pointer(ui.world(), camera, board);
    if (!cursor_) return click;
    target_ = {centre(*cursor_), *cursor_};
    return ui.hotkey(ui.key(keys::kClick)) ? Click::Primary : click;
}

WorldInput::Click WorldInput::read_pointer(const ui::Pointer& pointer, Camera& camera, const Board& board) {
    // A hand that slips less than this between press and release still clicks.
    constexpr float kDragDistance = 8;
    constexpr float kZoomPerNotch = 1.15F;
    const bool pressed = pointer.left.pressed || pointer.right.pressed || pointer.middle.pressed;
    const bool down = pointer.left.down || pointer.right.down || pointer.middle.down;
    if (pressed || pointer.moved != gfx::Vec{}) cursor_.reset();
    if (pressed) pressed_at_ = pointer.at;
    if (down && dragging_) {
        camera.pan(pointer.moved);
    } else if (down && gfx::length(pointer.at - pressed_at_) > kDragDistance) {
        camera.pan(pointer.at - pressed_at_);
        dragging_ = true;
    }
    if (pointer.wheel != 0) camera.zoom_by(std::pow(kZoomPerNotch, pointer.wheel), pointer.at);

    target_.reset();
    if (std::exchange(dragging_, dragging_ && down)) return Click::None;
    if (const auto tile = pointer.present ? camera.pick(board, pointer.at) : std::nullopt) {
        target_ = {camera.to_field(pointer.at), *tile};
    }
    if (pointer.right.released) return Click::Secondary;
    return pointer.left.released && pointer.present && !pointer.long_press ? Click::Primary : Click::None;
}

void WorldInput::draw_cursor(gfx::Batch& batch, const Camera& camera) const {
    if (!cursor_) return;
    const Point middle = centre(*cursor_);
    const auto corner = [&](double x, double y) { return camera.to_screen({middle.x + x, middle.y + y}); };
    const std::array outline{corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5),
                             corner(-0.5, -0.5)};
    batch.polyline(outline, 5, gfx::faded(gfx::kInk, 0.8F));
    batch.polyline(outline, 2.5F, gfx::kWhite);
}

void WorldInput::move_cursor(ui::Ui& ui, Camera& camera, MapSize map, const Hand& hand) {
    for (std::size_t side = 0; side < keys::kCursor.size(); ++side) {
        if (!ui.repeating_key(ui.key(keys::kCursor[side]))) continue;
        if (!cursor_) {
            cursor_ = hand.selected.value_or(target_ ? target_->picked : Tile{map.width / 2, map.height / 2});
        }
        if (map.contains(*cursor_ + kSides[side])) cursor_ = *cursor_ + kSides[side];
        camera.reveal(centre(*cursor_));
    }
}

}  // namespace leyline::arcanum::front
