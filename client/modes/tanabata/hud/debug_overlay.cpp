#include "client/modes/tanabata/hud/debug_overlay.hpp"

#include <fmt/format.h>

namespace leyline::tanabata::front {
namespace {

constexpr int kColumns = 7;
constexpr float kRowHeight = 23;

void draw_wave_picker(const Hud& hud, gfx::Rect grid) {
    ui::Ui& ui = hud.ui;
    const gfx::Vec cell{grid.width / kColumns, kRowHeight};
    for (int wave = 0; wave <= debug_wave_of(hud.view()); ++wave) {
        const auto [row, column] = std::div(wave, kColumns);
        const gfx::Rect place{
            gfx::corner(grid) + gfx::Vec{cell.x * static_cast<float>(column), cell.y * static_cast<float>(row)}, cell};
        const ui::Response response = ui.interact(fmt::format("debug.wave.{}", wave), place);
        if (wave == 0) ui::tooltip(ui, {.text = hud.words("debug.counter")});
        const bool chosen = wave == hud.view().standing.debug_wave;
        ui.batch().fill(gfx::inset(place, 1),
                        chosen ? kVermilion : gfx::faded(gfx::kWhite, 0.08F + 0.2F * response.glow));
        ui::label(ui, place, std::to_string(wave), ui.number(15, gfx::Align::Centre));
        if (response.clicked) hud.battle.order(debug_wave_command(wave));
    }
}

void draw_placement_picker(const Hud& hud, Hand& hand, gfx::Rect row) {
    ui::Ui& ui = hud.ui;
    constexpr std::array<std::pair<std::optional<pb::DebugTower>, const char*>, 4> kChoices{
        {{std::nullopt, "off"},
         {pb::DEBUG_TOWER_ATTACK, "attack"},
         {pb::DEBUG_TOWER_MINER, "miner"},
         {pb::DEBUG_TOWER_WALL, "wall"}}};
    const std::array icons{&ui.sprite("close"), &hud.looks["gem/plain"], &hud.looks["miner/0"], &hud.looks["wall/0"]};
    const float width = row.width / kChoices.size();
    for (std::size_t index = 0; index < kChoices.size(); ++index) {
        const auto& [tower, name] = kChoices[index];
        const ui::RoundButton look{.icon = icons[index],
                                   .color = hand.debug_tower == tower ? kVermilion : kLacquer,
                                   .hotkey = static_cast<ui::Key>(ui::Key::Num0 + index)};
        if (ui::round_button(ui, fmt::format("debug.{}", name), gfx::centre(gfx::cut_left(row, width)), 17, look)) {
            hand.cancel();
            hand.debug_tower = tower;
        }
        ui::tooltip(ui, {.text = hud.words(fmt::format("debug.{}", name))});
    }
}

}  // namespace

void DebugOverlay::draw_profiler(const Hud& hud) const {
    gfx::Rect rest = paint_lacquer(hud.ui, hud.looks, hud.layout.profiler);
    ui::label(hud.ui, gfx::cut_top(rest, 22), hud.words("debug.frame", frame_figures()), hud.ui.number(15));
    draw_frame_times(hud.ui, rest);
}

void DebugOverlay::draw(const Hud& hud, Hand& hand) {
    ui::Ui& ui = hud.ui;
    if (ui.input().press.shift && ui.hotkey(ui::Key::PageUp)) profiler = !profiler;
    if (profiler) draw_profiler(hud);
    follow_key(ui, keys::kDebug);
    if (!open) hand.debug_tower.reset();
    if (!open || !hud.battle.solo()) return;

    gfx::Rect rest = lacquer_panel(ui, hud.looks, hud.layout.debug);
    gfx::Rect header = gfx::cut_top(rest, 26);
    if (ui::round_button(ui, "debug.close", gfx::centre(gfx::cut_right(header, 24)), 10,
                         {.icon = &ui.sprite("close"), .color = kLacquer}))
        open = false;
    ui::label(ui, header, hud.words("debug.title"), ui.heading(17, gfx::Align::Left));
    const int rows = debug_wave_of(hud.view()) / kColumns + 1;
    ui::scroll(ui, "debug.tools", rest, 140 + kRowHeight * static_cast<float>(rows), [&](gfx::Rect whole) {
        ui::paragraph(ui, gfx::cut_top(whole, 38), hud.words("debug.help"), in_color(ui.body(14), ui::kMuted));
        ui::toggle(ui, "debug.profiler", gfx::cut_bottom(whole, 30, 14), hud.words("debug.profiler"), profiler);
        draw_placement_picker(hud, hand, gfx::cut_bottom(whole, 44));
        draw_wave_picker(hud, whole);
    });
}

}  // namespace leyline::tanabata::front
