#include <fmt/format.h>

#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/theme.hpp"

namespace leyline::tanabata {
namespace {

void draw_wave_picker(ui::Ui& ui, Play& play, gfx::Rect grid) {
    constexpr int kColumns = 7;
    const gfx::Vec cell{grid.width / kColumns, 23};
    for (int wave = 0; wave <= play.view().catalog->debug_wave(); ++wave) {
        const auto [row, column] = std::div(wave, kColumns);
        const gfx::Rect place{
            gfx::corner(grid) + gfx::Vec{cell.x * static_cast<float>(column), cell.y * static_cast<float>(row)}, cell};
        const ui::Response response = ui.interact(fmt::format("debug.wave.{}", wave), place);
        if (wave == 0) ui::tooltip(ui, {.text = play.say("debug.counter")});
        const bool chosen = wave == play.view().standing.debug_wave;
        ui.batch().fill(gfx::inset(place, 1),
                        chosen ? kVermilion : gfx::faded(gfx::kWhite, 0.08F + 0.2F * response.glow));
        ui::label(ui, place, std::to_string(wave), ui.number(15, gfx::Align::Centre));
        if (response.clicked) play.send(debug_wave_command(wave));
    }
}

void draw_placement_picker(ui::Ui& ui, Play& play, gfx::Rect row) {
    constexpr std::array<std::pair<std::optional<pb::DebugTower>, const char*>, 4> kChoices{
        {{std::nullopt, "off"},
         {pb::DEBUG_TOWER_ATTACK, "attack"},
         {pb::DEBUG_TOWER_MINER, "miner"},
         {pb::DEBUG_TOWER_WALL, "wall"}}};
    const std::array icons{&ui.sprite("close"), &play.looks["gem/plain"], &play.looks.miner(0), &play.looks["wall/0"]};
    const float width = row.width / kChoices.size();
    for (std::size_t index = 0; index < kChoices.size(); ++index) {
        const auto& [tower, name] = kChoices[index];
        const ui::RoundButton look{.icon = icons[index],
                                   .color = play.debug.placing == tower ? kVermilion : kLacquer,
                                   .hotkey = static_cast<ui::Key>(ui::Key::Num0 + index)};
        if (ui::round_button(ui, fmt::format("debug.{}", name), gfx::centre(gfx::cut_left(row, width)), 17, look)) {
            play.disarm();
            play.debug.placing = tower;
        }
        ui::tooltip(ui, {.text = play.say(fmt::format("debug.{}", name))});
    }
}

void draw_profiler(ui::Ui& ui, const Play& play) {
    constexpr float kTallestSeconds = 0.05F;
    const auto& frames = play.debug.frame_seconds;
    gfx::Rect rest = paint_lacquer(ui, play.looks, play.layout.profiler);
    ui::label(ui, gfx::cut_top(rest, 22),
              play.say("debug.frame", {{"fps", std::round(play.context.stats.fps)},
                                       {"calls", play.context.stats.draw_calls},
                                       {"worst", std::round(std::ranges::max(frames) * 1000)}}),
              ui.number(15));
    const float width = rest.width / static_cast<float>(frames.size());
    for (const float seconds : frames) {
        gfx::Rect column = gfx::cut_left(rest, width);
        const float share = std::min(1.F, seconds / kTallestSeconds);
        ui.batch().fill(gfx::cut_bottom(column, column.height * share), gfx::mix(ui::kGood, ui::kBad, 3 * share - 1));
    }
}

}  // namespace

void draw_debug_tools(ui::Ui& ui, Play& play) {
    Debug& debug = play.debug;
    if (ui.input().press.shift && ui.hotkey(ui::Key::PageUp)) debug.profiler = !debug.profiler;
    if (debug.profiler) draw_profiler(ui, play);
    if (ui.hotkey(ui.key(keys::kDebug), ui::SecondPress::Always)) debug.open = !debug.open;
    if (!debug.open) debug.placing.reset();
    if (!debug.open || !play.solo()) return;

    gfx::Rect rest = lacquer_panel(ui, play.looks, play.layout.debug);
    gfx::Rect header = gfx::cut_top(rest, 26);
    if (ui::round_button(ui, "debug.close", gfx::centre(gfx::cut_right(header, 24)), 10,
                         {.icon = &ui.sprite("close"), .color = kLacquer}))
        debug.open = false;
    ui::label(ui, header, play.say("debug.title"), ui.heading(17, gfx::Align::Left));
    ui::scroll(ui, "debug.tools", rest, 278, [&](gfx::Rect whole) {
        ui::paragraph(ui, gfx::cut_top(whole, 38), play.say("debug.help"), in_color(ui.body(14), ui::kMuted));
        ui::toggle(ui, "debug.profiler", gfx::cut_bottom(whole, 30, 14), play.say("debug.profiler"), debug.profiler);
        draw_placement_picker(ui, play, gfx::cut_bottom(whole, 44));
        draw_wave_picker(ui, play, whole);
    });
}

}  // namespace leyline::tanabata
