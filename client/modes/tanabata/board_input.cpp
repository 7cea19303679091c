#include "client/modes/tanabata/board_input.hpp"

#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata {
namespace {

bool in_group(const Play& play, Hex hex) { return std::ranges::find(play.group, hex) != play.group.end(); }

// The change to the board that a click here asks for, if it is one that can be foreseen.
std::optional<pb::Command> command_at(const Play& play, Hex hex) {
    if (!play.seated() || play.tool == Tool::Ping) return std::nullopt;
    if (play.tool == Tool::Remove) return remove_command(hex);
    if (play.tool == Tool::Craft) {
        return in_group(play, hex) ? std::optional{craft_command(*play.recipe, led_by(play.group, hex))} : std::nullopt;
    }
    if (play.debug.placing) return debug_place_command(hex, *play.debug.placing);
    return play.in(pb::PHASE_BUILD) ? std::optional{place_command(hex)} : std::nullopt;
}

void click_to_craft(Play& play, Hex hex) {
    const Tower* tower = play.view().tower_at(hex);
    if (const std::optional<pb::Command> command = command_at(play, hex)) {
        if (!play.allowed(*command)) return;
        play.send(*command);
        play.disarm();
    } else if (tower != nullptr && can_serve(*play.recipe, *tower)) {
        play.group = swapped_in(play.view(), play.group, *tower);
    } else {
        play.context.toasts.warn(play.say("craft.not_an_ingredient"));
    }
}

EntityId enemy_under(const Play& play, gfx::Vec pointer) {
    const View& view = play.playback.to();
    float nearest = 26;
    EntityId found;
    for (const EnemySeen& enemy : view.enemies) {
        const gfx::Vec heart =
            world::project(view.pose(enemy, play.playback.tick()).at, world::heart_height(*enemy.kind));
        const float distance = gfx::length(heart - play.camera.to_picture(pointer));
        if (distance >= nearest) continue;
        nearest = distance;
        found = enemy.id;
    }
    return found;
}

EntityId enemy_on(const Play& play, Hex hex) {
    constexpr float kReach = 34;
    const View& view = play.playback.to();
    const auto near = std::ranges::find_if(view.enemies, [&](const EnemySeen& enemy) {
        return gfx::length(world::project(view.pose(enemy, play.playback.tick()).at) - world::project(hex)) < kReach;
    });
    return near != view.enemies.end() && view.tower_at(hex) == nullptr ? near->id : EntityId{};
}

void add_craft_guides(world::Guides& guides, const Play& play) {
    for (const Hex hex : prospect_of(play.view(), *play.recipe).candidates) {
        guides.highlights.push_back({hex, in_group(play, hex) ? world::kJade : world::kSpirit});
    }
    for (const Withdrawal& paid : ore_that_would_pay(play.view(), play.recipe->ore)) {
        guides.highlights.push_back({play.view().deposits[paid.deposit].hex, world::kLamplight});
    }
}

bool flyers_ahead(const View& view) {
    const int number = view.standing.phase == pb::PHASE_WAVE ? view.standing.wave : next_wave(view);
    return !view.over() && std::ranges::any_of(view.catalog->wave(number).groups(), [&](const pb::Wave::Group& group) {
        return named(view.content().enemies(), group.enemy())->flying();
    });
}

}  // namespace

void click_hex(Play& play, Hex hex) {
    const Tower* tower = play.view().tower_at(hex);
    if (play.tool == Tool::Ping) {
        play.link->company()->ping(static_cast<float>(centre(hex).x), static_cast<float>(centre(hex).y));
        play.disarm();
    } else if (play.tool == Tool::Remove) {
        play.remove(hex);
    } else if (play.tool == Tool::Craft) {
        click_to_craft(play, hex);
    } else if (const std::optional<pb::Command> command = command_at(play, hex)) {
        play.send(*command);
    } else if (tower == nullptr) {
        play.send(place_command(hex));  // the refusal tells a newcomer when building is possible
    } else if (play.in(pb::PHASE_SELECTION)) {
        play.send(mark_command(hex, !tower->marked));
    }
}

bool BoardInput::steer_by_mouse(const ui::Pointer& pointer, Play& play) {
    constexpr float kDragThreshold = 8;
    if (pointer.moved != gfx::Vec{}) key_cursor_.reset();
    if (pointer.left.pressed) {
        pressed_at_ = pointer.at;
        dragging_ = false;
    }
    if (pointer.left.down && gfx::length(pointer.at - pressed_at_) > kDragThreshold) dragging_ = true;
    const bool pans = (pointer.left.down && dragging_) || (pointer.middle.down && !pointer.middle.pressed);
    if (pans) play.camera.pan(pointer.moved);
    if (pointer.wheel != 0) play.camera.zoom_by(std::pow(1.2F, pointer.wheel), pointer.at);
    if (pans || pointer.wheel != 0) play.deeds.moved_camera = true;
    return pointer.left.released && !dragging_ && !pointer.long_press && pointer.present &&
           gfx::length(pointer.at - pressed_at_) <= kDragThreshold;
}

bool BoardInput::steer_by_keys(ui::Ui& ui, Play& play) {
    const Hex from = key_cursor_.value_or(Hex{});
    // Up and down zigzag, so that the cursor keeps to its column.
    const int odd = from.r & 1;
    const std::array<std::pair<ui::Control, Hex>, 4> moves{
        {{keys::kLeft, {-1, 0}}, {keys::kRight, {1, 0}}, {keys::kUp, {1 - odd, -1}}, {keys::kDown, {-odd, 1}}}};
    for (const auto& [control, step] : moves) {
        if (!ui.repeating_key(ui.key(control))) continue;
        const bool stays =
            !key_cursor_ || steps_between(from + step, {}) > static_cast<int>(play.view().setting.map->radius()) + 1;
        key_cursor_ = stays ? from : from + step;
        play.camera.reveal(*key_cursor_);
    }
    return key_cursor_ && ui.hotkey(ui.key(keys::kClick));
}

const Forecast* BoardInput::foresee(const Play& play, Hex hex) {
    const std::optional<pb::Command> command = command_at(play, hex);
    if (!command) return nullptr;
    if (std::string bytes = command->SerializeAsString(); bytes != foreseen_) {
        foreseen_ = std::move(bytes);
        forecast_ = forecast(play.view(), play.seat(), *command);
    }
    return &forecast_;
}

Aim BoardInput::handle(ui::Ui& ui, Play& play) {
    if (play.popup != Popup::None) return {};
    const ui::Pointer pointer = ui.world();
    const bool clicked = steer_by_mouse(pointer, play);
    const bool entered = steer_by_keys(ui, play);

    Aim aim{.hex = key_cursor_};
    if (!key_cursor_ && pointer.present) {
        // While building, the ground behind a gem must stay within reach.
        const bool placing =
            play.tool == Tool::None && play.seated() && (play.in(pb::PHASE_BUILD) || play.debug.placing);
        aim.hex = placing ? play.camera.ground_under(pointer.at) : play.camera.pick(play.view(), pointer.at);
        aim.enemy = enemy_under(play, pointer.at);
    } else if (key_cursor_) {
        aim.enemy = enemy_on(play, *key_cursor_);
    }
    if (aim.hex && play.view().setting.terrain.at(*aim.hex) == Terrain::Void) aim.hex.reset();
    const std::optional<Hex> pointed = std::exchange(play.pointed, std::nullopt);

    const bool removes = pointer.right.pressed || ui.hotkey(ui.key(keys::kRemove));
    if (removes && !play.disarm() && aim.hex && play.seated()) play.remove(*aim.hex);
    if (!aim.hex) return {pointed, aim.enemy, pointed && play.tool == Tool::Craft ? foresee(play, *pointed) : nullptr};
    if ((clicked || entered) && play.seated() && aim.enemy == EntityId{}) click_hex(play, *aim.hex);
    aim.forecast = foresee(play, *aim.hex);
    return aim;
}

world::Guides guides_for(const Play& play, const Aim& aim) {
    const View& view = play.view();
    world::Guides guides{.losing_power = play.losing_power, .air_route = flyers_ahead(view)};
    if (play.tool == Tool::Craft) add_craft_guides(guides, play);
    if (play.hint && play.hint->hex) guides.highlights.push_back({*play.hint->hex, world::kWishGold});
    if (play.seated() && play.in(pb::PHASE_BUILD) && view.standing.miner_next && play.tool == Tool::None) {
        for (const Deposit& deposit : view.deposits) {
            if (view.tower_at(deposit.hex) == nullptr)
                guides.highlights.push_back({deposit.hex, gfx::faded(world::kOre, 0.6F)});
        }
    }
    if (!aim.hex || aim.enemy != EntityId{}) return guides;

    const Tower* tower = view.tower_at(*aim.hex);
    const bool refused = aim.forecast != nullptr && !aim.forecast->after && tower == nullptr;
    guides.cursor = {*aim.hex, refused || play.tool == Tool::Remove ? world::kAlarm : gfx::kWhite};
    if (aim.forecast != nullptr && aim.forecast->after) {
        guides.ghost = aim.forecast->newcomer;
        guides.ghost_is_rolled = aim.forecast->rolled;
        guides.wiring = &*aim.forecast->after;
        guides.route = &aim.forecast->after->ground_route;
        guides.losing_power = aim.forecast->losing_power;
    } else if (tower != nullptr) {
        guides.inspected = *tower;
    }
    return guides;
}

}  // namespace leyline::tanabata
