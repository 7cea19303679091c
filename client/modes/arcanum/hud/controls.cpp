#include <fmt/format.h>
#include "client/modes/arcanum/hud/hud.hpp"
#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {
namespace {

void draw_call_button(Hud& hud) {
    const View& view = hud.battle.view();
    const pb::Command call = call_wave_command(view.standing.wave + 1);
    const bool voted = hud.battle.refusal(call) == pb::REFUSAL_ALREADY_VOTED;
    if (!hud.battle.allows(call) && !voted) {
        if (hud.ui.hotkey(hud.ui.key(keys::kNextWave))) hud.battle.order(call);  // which says why not
        return;
    }
    const bool counting = view.standing.next_wave_at != kNever;
    const double left = hud.battle.seconds_until(view.standing.next_wave_at);
    const gfx::Rect& place = hud.layout.call;
    ui::Button look{.label = counting ? hud.words("hud.call", {{"seconds", std::floor(left)}}) : hud.words("hud.begin"),
                    .color = ui::kRed,
                    .icon = hud.layout.compact() && counting ? nullptr : &hud.pictures.icon("symbol/horn"),
                    .price = counting ? hud.words.added(early_call_gold(view)) : "",
                    .hotkey = hud.ui.key(keys::kNextWave),
                    .second_press = ui::SecondPress::Never};
    if (view.setting.versus()) {
        look.label = hud.words("hud.ready");
        look.price.clear();
    }
    if (voted) look = {.label = hud.words("party.waiting"), .enabled = false};
    if (ui::button(hud.ui, "call", place, look)) hud.battle.order(call);
    if (hud.ui.wants_tooltip()) {
        // Clear of the gold and the coming wave above the button, which are what the player decides by.
        ui::tooltip_at(hud.ui, {place.left, 0, place.width, gfx::bottom(place)},
                       {.text = hud.words(view.setting.versus() ? "hud.ready_tip"
                                          : counting            ? "hud.call_tip"
                                                                : "hud.begin_tip")});
    }
    if (counting && !view.setting.versus()) {
        const auto share = static_cast<float>(left / view.content().pacing().countdown_seconds());
        ui::bar(hud.ui, {place.left + 8, gfx::bottom(place) - 3, place.width - 16, 7}, share, gfx::kEmber);
    }
}

void draw_sandbox_button(Hud& hud) {
    const ui::Button look{.label = hud.words("sandbox.send"),
                          .color = ui::kRed,
                          .icon = &hud.pictures.icon("symbol/sandbox"),
                          .hotkey = hud.ui.key(keys::kNextWave)};
    gfx::Rect place = hud.layout.call;
    if (!hud.layout.compact()) place.top = hud.layout.next_wave.top + 2;
    if (ui::button(hud.ui, "sandbox", place, look)) hud.wanted = Dialog::Sandbox;
}

bool corner_button(Hud& hud, std::string_view id, const gfx::Rect& place, const ui::RoundButton& look,
                   const ui::Control& control = {}) {
    ui::Ui& ui = hud.ui;
    const bool clicked = ui::round_button(ui, id, gfx::centre(place), place.width / 2, look);
    if (ui.wants_tooltip()) ui::tooltip(ui, {.text = hud.with_key(fmt::format("hud.{}", id), control)});
    return clicked;
}

void draw_time_buttons(Hud& hud) {
    ui::Ui& ui = hud.ui;
    const HudLayout& layout = hud.layout;
    const Standing& standing = hud.battle.view().standing;
    const int asked = hud.battle.me().presence.speed;  // a party goes at the slowest that anybody asks for
    const ui::RoundButton pause{.icon = &ui.sprite(standing.paused ? "play" : "pause"), .selected = standing.paused};
    if (corner_button(hud, "pause", layout.corner_button(2), pause, keys::kPause) ||
        ui.hotkey(ui.key(keys::kPause), ui::SecondPress::Always)) {
        hud.battle.order(pause_command(!standing.paused));
    }
    const gfx::Rect speed = layout.corner_button(1);
    const std::vector<client::SpeedRequest> others = speed_requests(hud.battle, hud.words);
    const bool clicked = ui::round_button(ui, "speed", gfx::centre(speed), speed.width / 2,
                                          {.icon = &ui.sprite("fast"), .selected = standing.speed > 1});
    if (ui.wants_tooltip())
        ui::tooltip(ui, {.text = hud.with_key("hud.speed", keys::kSpeed), .rows = client::tooltip_rows(others)});
    if (clicked || ui.hotkey(ui.key(keys::kSpeed), ui::SecondPress::Always))
        hud.battle.order(speed_command(asked % kTopSpeed + 1));
    gfx::Vec mark{gfx::right(speed) - 2, speed.top + 3};
    for (const client::SpeedRequest& other : others) {
        if (other.speed <= standing.speed) continue;
        ui.batch().disc(mark, {5.5F, 5.5F}, gfx::kInk);
        ui.batch().disc(mark, {4, 4}, color_of(other.seat));
        mark.x -= 10;
    }
    ui::draw_badge(
        ui, {gfx::centre(speed).x, gfx::bottom(speed) + 4},
        asked == standing.speed ? fmt::format("×{}", asked) : fmt::format("×{} ({})", standing.speed, asked));
    if (corner_button(hud, "menu", layout.corner_button(0), {.icon = &ui.sprite("gear")})) hud.wanted = Dialog::Menu;
}

// On a compact canvas the selected thing's panel may lie over the buttons under the top bar.
bool panel_takes_their_room(const Hud& hud) {
    const Hand& hand = hud.hand;
    return hud.layout.compact() &&
           (hand.enemy != EntityId{} || (hand.selected && !is_free_plot(hud.battle.view(), *hand.selected)));
}

void draw_zoom_buttons(Hud& hud) {
    ui::Ui& ui = hud.ui;
    constexpr float kZoomStep = 1.3F;
    const auto pressed = [&](std::string_view id, int place, std::string_view icon, const ui::Control& control) {
        return (!panel_takes_their_room(hud) &&
                corner_button(hud, id, hud.layout.zoom_button(place), {.icon = &ui.sprite(icon)})) ||
               ui.repeating_key(ui.key(control));
    };
    if (pressed("zoom_in", 0, "plus", keys::kZoomIn)) hud.camera.zoom_by(kZoomStep);
    if (pressed("zoom_out", 1, "minus", keys::kZoomOut)) hud.camera.zoom_by(1 / kZoomStep);
}

}  // namespace

void draw_controls(Hud& hud) {
    draw_zoom_buttons(hud);
    if (hud.battle.spectating()) return;
    if (hud.battle.view().setting.sandbox) {
        draw_sandbox_button(hud);
    } else {
        draw_call_button(hud);
    }
    if (!panel_takes_their_room(hud)) draw_devices(hud);
    if (!hud.battle.is_versus()) draw_time_buttons(hud);
}

}  // namespace leyline::arcanum::front
