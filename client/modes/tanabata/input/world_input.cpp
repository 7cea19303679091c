#include "client/modes/tanabata/input/world_input.hpp"

#include "client/modes/tanabata/input/keys.hpp"
#include "client/modes/tanabata/world/looks.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata::front {
namespace {

EntityId enemy_under(const Battle& battle, gfx::Vec in_picture) {
    const View& view = battle.shown();
    float nearest = 26;
    EntityId found;
    for (const EnemySeen& enemy : view.enemies) {
        const gfx::Vec heart = project(view.pose(enemy, battle.shown_tick()).at, heart_height(*enemy.kind));
        const float distance = gfx::length(heart - in_picture);
        if (distance >= nearest) continue;
        nearest = distance;
        found = enemy.id;
    }
    return found;
}

EntityId enemy_on(const Battle& battle, Hex hex) {
    constexpr float kReach = 34;
    const View& view = battle.shown();
    const auto near = std::ranges::find_if(view.enemies, [&](const EnemySeen& enemy) {
        return gfx::length(project(view.pose(enemy, battle.shown_tick()).at) - project(hex)) < kReach;
    });
    return near != view.enemies.end() && view.tower_at(hex) == nullptr ? near->id : EntityId{};
}

}  // namespace

bool WorldInput::read_pointer(const ui::Pointer& pointer, bool drag_pans, PlayerActions& actions) {
    constexpr float kDragThreshold = 8;
    if (pointer.moved != gfx::Vec{}) cursor_.reset();
    if (pointer.left.pressed) {
        pressed_at_ = pointer.at;
        dragging_ = false;
    }
    if (pointer.left.down && gfx::length(pointer.at - pressed_at_) > kDragThreshold) dragging_ = true;
    const bool pans = (pointer.left.down && dragging_ && drag_pans) || (pointer.middle.down && !pointer.middle.pressed);
    if (pans) camera_.pan(pointer.moved);
    if (pointer.wheel != 0) camera_.zoom_by(std::pow(1.2F, pointer.wheel), pointer.at);
    if (pans || pointer.wheel != 0) actions.moved_camera = true;
    return pointer.left.released && !dragging_ && !pointer.long_press && pointer.present &&
           gfx::length(pointer.at - pressed_at_) <= kDragThreshold;
}

bool WorldInput::move_cursor(ui::Ui& ui) {
    const Hex from = cursor_.value_or(Hex{});
    // Up and down zigzag, so that the cursor keeps to its column.
    const int odd = from.r & 1;
    const std::array<std::pair<ui::Control, Hex>, 4> moves{
        {{keys::kLeft, {-1, 0}}, {keys::kRight, {1, 0}}, {keys::kUp, {1 - odd, -1}}, {keys::kDown, {-odd, 1}}}};
    for (const auto& [control, step] : moves) {
        if (!ui.repeating_key(ui.key(control))) continue;
        const bool stays = !cursor_ || steps_between(from + step, {}) > radius_of(battle_.view().setting) + 1;
        cursor_ = stays ? from : from + step;
        camera_.reveal(centre(*cursor_));
    }
    return cursor_ && ui.hotkey(ui.key(keys::kClick));
}

const Forecast* WorldInput::foresee(const Hand& hand, Hex hex) {
    const std::optional<pb::Command> command = command_at(hand, battle_, hex);
    if (!command) return nullptr;
    if (std::string bytes = command->SerializeAsString(); bytes != foreseen_) {
        foreseen_ = std::move(bytes);
        forecast_ = forecast(battle_.view(), battle_.seat(), *command);
    }
    return &forecast_;
}

const Route* WorldInput::foresee_without_wall(const Hand& hand, Hex hex) {
    const Tower* tower = battle_.view().tower_at(hex);
    const bool removable = battle_.seated() && battle_.in(pb::PHASE_BUILD) && hand.tool == Tool::None;
    if (!removable || tower == nullptr || tower->kind->role != Role::Wall) return nullptr;
    if (std::exchange(weighed_wall_, hex) != hex) without_wall_ = route_without_tower(battle_.view(), hex);
    return &without_wall_;
}

Target WorldInput::aim(const ui::Pointer& pointer, const Hand& hand) const {
    const bool sketching = hand.tool == Tool::Sketch;
    Target target{.hex = cursor_};
    if (!cursor_ && pointer.present) {
        // While building, the ground behind a gem must stay within reach. A diagram lays the gems flat.
        const bool placing =
            hand.tool == Tool::None && battle_.seated() && (battle_.in(pb::PHASE_BUILD) || hand.debug_tower);
        const bool on_ground = placing || sketching || hand.tool == Tool::Wall || hand.overlay != Overlay::None;
        target.hex = on_ground ? camera_.ground_under(pointer.at) : camera_.pick(battle_.view(), pointer.at);
        target.enemy = enemy_under(battle_, camera_.to_picture(pointer.at));
    } else if (cursor_) {
        target.enemy = enemy_on(battle_, *cursor_);
    }
    if (sketching) target.enemy = {};
    if (target.hex && battle_.view().setting.terrain.at(*target.hex) == Terrain::Void) target.hex.reset();
    return target;
}

void WorldInput::draw_on(Sketch& sketch, const ui::Pointer& pointer, std::optional<Hex> hex, bool entered) const {
    if (hex && (entered || pointer.left.down || pointer.left.released)) sketch.stroke_to(battle_.view(), *hex);
    if (!pointer.left.down) sketch.end_stroke();
}

Target WorldInput::read(ui::Ui& ui, Hand& hand, DialogState& dialogs, PlayerActions& actions) {
    const bool only_looks = dialogs.shown() == Dialog::Results;
    if (dialogs.shown() != Dialog::None && !only_looks) return {};
    const ui::Pointer pointer = ui.world();
    const bool clicked = read_pointer(pointer, hand.tool != Tool::Sketch, actions);
    const bool entered = move_cursor(ui);
    Target target = aim(pointer, hand);
    const std::optional<Hex> pointed = std::exchange(hand.pointed, std::nullopt);
    if (only_looks) return target;
    if (hand.tool == Tool::Sketch) {
        ui.allow_double_clicks_on_world();
        draw_on(hand.sketch, pointer, target.hex, entered);
    }

    const bool removes = pointer.right.pressed || ui.hotkey(ui.key(keys::kRemove));
    if (removes && !hand.cancel() && target.hex && battle_.seated()) dialogs.remove_or_ask(*target.hex);
    if (!target.hex)
        return {pointed, target.enemy, pointed && hand.tool == Tool::Craft ? foresee(hand, *pointed) : nullptr};
    if ((clicked || entered) && battle_.seated() && target.enemy == EntityId{})
        click(hand, battle_, dialogs, *target.hex);
    target.forecast = foresee(hand, *target.hex);
    target.without_wall = foresee_without_wall(hand, *target.hex);
    return target;
}

}  // namespace leyline::tanabata::front
