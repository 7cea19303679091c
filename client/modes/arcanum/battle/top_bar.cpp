#include <fmt/format.h>

#include "client/modes/arcanum/battle/hud.hpp"

namespace leyline::arcanum::front {
namespace {

void draw_resources(Hud& hud) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    const PlayerSeen& me = hud.battle.me();
    const pb::EconomyRules& economy = view.content().economy();
    const HudLayout& layout = hud.layout;
    gfx::Rect rest = ui::panel(ui, layout.resources, ui::Skin::Navy, layout.compact() ? 0 : 0.5F);
    const float whole = rest.width;
    const float side = layout.between(20, 28);
    const auto resource = [&](const std::string& id, std::string_view icon, int amount, float share) {
        gfx::Rect cell = gfx::cut_left(rest, whole * share);
        ui::hover_area(ui, id, cell);
        if (ui.wants_tooltip()) {
            ui::tooltip(
                ui, {.title = hud.words.name("resource", id),
                     .text = hud.words(fmt::format("resource.{}.about", id),
                                       {{"two", economy.two_star_health()}, {"three", economy.three_star_health()}})});
        }
        ui.batch().fit(hud.pictures.icon(icon),
                       gfx::around(gfx::centre(gfx::cut_left(cell, side + 2, 3)), {side, side}));
        ui::label(ui, cell, hud.words.number(amount), ui.number(layout.between(18, 23)));
    };
    resource("citadel", "heart", view.standing.citadel, 0.3F);
    resource("gold", "gold", me.purse.gold, 0.38F);
    resource("mana", "mana", me.purse.mana, 0.32F);
}

void draw_group(Hud& hud, const WaveGroup& group, std::size_t index, gfx::Rect cell) {
    ui::Ui& ui = hud.ui;
    ui::hover_area(ui, fmt::format("next.{}", index), cell);
    if (ui.wants_tooltip()) ui::tooltip(ui, group_tip(hud.words, hud.battle.view(), group));
    const float radius = hud.layout.between(12, 16);
    const gfx::Vec at = gfx::centre(gfx::cut_left(cell, 2 * radius + 4, 3));
    if (group.enemy->boss()) ui.batch().glow(at, {34, 34}, gfx::faded(gfx::kEmber, 0.5F + throb(ui) / 2));
    ui::draw_medal(ui, at, radius, ui::kBlue, &hud.pictures.icon(*group.enemy));
    ui::label(ui, cell, fmt::format("×{}", group.count), ui.number(16));
    if (group.elite) ui.batch().fit(hud.pictures.icon("elite"), gfx::around(at - gfx::Vec{0, radius}, {22, 22}));
    gfx::Vec corner = at + gfx::Vec{radius - 4, radius - 3};
    for (const pb::Affix* affix : group.affixes) {
        if (affix != nullptr) ui.batch().fit(hud.pictures.icon(*affix), gfx::around(corner, {18, 18}));
        corner.x -= 2 * (radius - 4);
    }
}

void draw_next_wave(Hud& hud) {
    const std::vector<WaveGroup>& groups = hud.battle.view().standing.next_wave;
    if (groups.empty()) return;
    const HudLayout& layout = hud.layout;
    const auto count = static_cast<float>(groups.size());
    // A long list needs the room of its label.
    const float label_width = layout.compact() && count > 2 ? 0 : 52;
    gfx::Rect place = layout.next_wave;
    const float step = std::min(layout.between(63, 68), (place.width - label_width - 24) / count);
    place.width = label_width + 24 + step * count;
    gfx::Rect rest = gfx::inset(ui::panel(hud.ui, place, ui::Skin::Navy, 0), 2, 0);
    if (label_width > 0)
        ui::label(hud.ui, gfx::cut_left(rest, label_width - 3, 3), hud.words("hud.next"), hud.ui.body(17));
    for (std::size_t index = 0; index < groups.size(); ++index) {
        draw_group(hud, groups[index], index, gfx::cut_left(rest, step));
    }
}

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
    if (voted) look = {.label = hud.words("party.waiting"), .enabled = false};
    if (ui::button(hud.ui, "call", place, look)) hud.battle.order(call);
    if (hud.ui.wants_tooltip()) {
        // Clear of the gold and the coming wave above the button, which are what the player decides by.
        ui::tooltip_at(hud.ui, {place.left, 0, place.width, gfx::bottom(place)},
                       {.text = hud.words(counting ? "hud.call_tip" : "hud.begin_tip")});
    }
    if (counting) {
        const auto share = static_cast<float>(left / view.content().pacing().countdown_seconds());
        ui::bar(hud.ui, {place.left + 8, gfx::bottom(place) - 3, place.width - 16, 7}, share, gfx::kEmber);
    }
}

std::string wave_title(const Wording& words, const View& view) {
    const int total = view.content().waves_size();
    if (view.standing.wave == 0) return words("hud.preparing");
    return words(view.standing.endless ? "hud.endless_wave" : "hud.wave",
                 {{"wave", view.standing.wave}, {"total", total}});
}

std::string whereabouts(const Wording& words, const Setting& setting) {
    if (setting.daily) return words("hud.daily");
    std::string where = words.name("map", setting.map->id());
    if (!setting.difficulty->after().empty()) append(where, " · ", words.name("difficulty", setting.difficulty->id()));
    return where;
}

void draw_banner(Hud& hud) {
    ui::Ui& ui = hud.ui;
    const HudLayout& layout = hud.layout;
    const View& view = hud.battle.view();
    if (!layout.compact()) ui::draw_ribbons(ui, layout.banner);
    ui::panel(ui, layout.banner, ui::Skin::Parchment, layout.compact() ? 0 : 0.6F);
    gfx::Rect rest = gfx::inset(layout.banner, layout.between(8, 18), 8);
    if (layout.compact()) {
        ui::hover_area(ui, "banner", layout.banner);
        if (ui.wants_tooltip()) ui::tooltip(ui, {.text = whereabouts(hud.words, view.setting)});
    } else {
        ui::label(ui, gfx::cut_bottom(rest, 16), whereabouts(hud.words, view.setting), ui.heading(14));
    }
    ui::label(ui, rest, wave_title(hud.words, view), coloured(ui.heading(layout.between(17, 22)), ui::kSepia));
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
    if (corner_button(hud, "speed", speed, {.icon = &ui.sprite("fast"), .selected = standing.speed > 1},
                      keys::kSpeed) ||
        ui.hotkey(ui.key(keys::kSpeed), ui::SecondPress::Always)) {
        hud.battle.order(speed_command(asked % kTopSpeed + 1));
    }
    ui::draw_badge(
        ui, {gfx::centre(speed).x, gfx::bottom(speed) + 4},
        asked == standing.speed ? fmt::format("×{}", asked) : fmt::format("×{} ({})", standing.speed, asked));
    if (corner_button(hud, "menu", layout.corner_button(0), {.icon = &ui.sprite("gear")})) hud.wanted = Dialog::Menu;
}

void draw_zoom_buttons(Hud& hud) {
    ui::Ui& ui = hud.ui;
    constexpr float kZoomStep = 1.3F;
    if (corner_button(hud, "zoom_in", hud.layout.zoom_button(0), {.icon = &ui.sprite("plus")}) ||
        ui.repeating_key(ui.key(keys::kZoomIn))) {
        hud.camera.zoom_by(kZoomStep, gfx::centre(ui.canvas()));
    }
    if (corner_button(hud, "zoom_out", hud.layout.zoom_button(1), {.icon = &ui.sprite("minus")}) ||
        ui.repeating_key(ui.key(keys::kZoomOut))) {
        hud.camera.zoom_by(1 / kZoomStep, gfx::centre(ui.canvas()));
    }
}

}  // namespace

void draw_top_bar(Hud& hud) {
    draw_resources(hud);
    draw_next_wave(hud);
    draw_banner(hud);
    draw_zoom_buttons(hud);
    if (hud.battle.watching()) return;
    draw_call_button(hud);
    draw_time_buttons(hud);
}

}  // namespace leyline::arcanum::front
