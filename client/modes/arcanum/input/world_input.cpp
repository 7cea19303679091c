#include "client/modes/arcanum/input/world_input.hpp"

#include "client/modes/arcanum/input/keys.hpp"
#include "client/modes/arcanum/world/projection.hpp"

namespace leyline::arcanum::front {

WorldInput::Click WorldInput::read(ui::Ui& ui, Camera& camera, const Battle& battle,
                                   std::span<const Silhouette> silhouettes, const Hand& hand) {
    const Board& board = battle.view();
    move_cursor(ui, camera, board.setting.field.size, hand);
    const ui::Pointer pointer = ui.world();
    const bool was_dragging = dragging_;
    const Click click = read_pointer(pointer, camera);
    const auto enemy_at = [&](Vec place) { return pick_enemy(battle.shown(), battle.shown_tick(), place); };
    target_.reset();
    if (cursor_) {
        target_ = {centre(*cursor_), *cursor_, enemy_at(above(project(*cursor_), kHalfTileHeight))};
        return ui.hotkey(ui.key(keys::kClick)) ? Click::Primary : click;
    }
    if (!pointer.present || was_dragging || dragging_) return click;
    const Vec at = camera.to_picture(pointer.at);
    if (const auto tile = pick_tile(board, silhouettes, at, hand.selected))
        target_ = {unproject(at), *tile, enemy_at(at)};
    return click;
}

WorldInput::Click WorldInput::read_pointer(const ui::Pointer& pointer, Camera& camera) {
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

    if (std::exchange(dragging_, dragging_ && down)) return Click::None;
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
