#include <fmt/format.h>

#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {
namespace {

void draw_boss_bar(Hud& hud, const EnemySeen& boss, gfx::Rect line) {
    ui::Ui& ui = hud.ui;
    const pb::EnemyKind& kind = *boss.traits.kind;
    const int phases = kind.later_phases_size() + 1;
    const int phase = std::clamp(boss.traits.phase, 0, phases - 1);
    std::string title = hud.words.name("enemy", kind.id());
    if (const std::string key = fmt::format("phase.{}.{}", kind.id(), phase + 1); hud.words.has(key)) {
        append(title, " · ", hud.words(key));
    }
    const gfx::Vec face = gfx::centre(gfx::cut_left(line, 36));
    const gfx::Rect portrait = gfx::around(face, {36, 36});
    ui::hover_area(ui, fmt::format("boss.{}", boss.id.value), portrait);
    if (ui.wants_tooltip()) {
        const pb::Ability& ability = phase == 0 ? kind.ability() : kind.later_phases(phase - 1).ability();
        ui::tooltip(
            ui,
            {.title = title, .text = hud.words.about("enemy", kind.id()), .note = ability_text(hud.words, ability)});
    }
    ui::label(
        ui, gfx::cut_top(line, 18), title,
        {.font = gfx::Font::Heading, .size = 15, .color = ui::kPaleGold, .align = gfx::Align::Centre, .outline = 1.6F});

    // The bars empty from right to left, one for each phase.
    const float width = line.width / static_cast<float>(phases);
    const float share = static_cast<float>(boss.health) / static_cast<float>(std::max(1, boss.traits.max_health));
    const gfx::Color color = boss.is(Status::Immune) ? ui::kMuted : gfx::rgb(0xc8302c);
    for (int bar = 0; bar < phases; ++bar) {
        const gfx::Rect place = gfx::cut_right(line, width);
        if (bar == phase) {
            ui::bar(ui, place, share, color,
                    boss.is(Status::Immune) ? hud.words("hud.immune") : hud.words.number(boss.health));
        } else {
            ui::bar(ui, place, bar > phase ? 1 : 0, gfx::rgb(0x7a2432));
        }
    }
    ui::draw_medal(ui, face, 17, ui::kRed, &hud.pictures.icon(kind));
}

void draw_gates_warning(Hud& hud) {
    ui::Ui& ui = hud.ui;
    const gfx::Rect& place = hud.layout.gates;
    ui::draw_plate(ui, place, ui::kRed, throb(ui));
    ui.set_skin(ui::Skin::Navy);
    ui::label(ui, gfx::inset(place, 8, 0), hud.words("hud.gates"), ui.heading(16));
    ui::hover_area(ui, "gates", place);
    if (ui.wants_tooltip()) ui::tooltip(ui, {.text = hud.words("hud.gates_tip")});
}

}  // namespace

void draw_notices(Hud& hud) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.shown();
    gfx::Rect column = hud.layout.notices;
    constexpr int kMostBars = 3;
    int bars = 0;
    for (const EnemySeen& enemy : view.enemies) {
        if (enemy.traits.kind->boss() && ++bars <= kMostBars) draw_boss_bar(hud, enemy, gfx::cut_top(column, 36, 4));
    }
    if (gates_open_next(view)) draw_gates_warning(hud);
    if (hud.battle.view().standing.paused && !hud.battle.spectating()) {
        const float height = hud.layout.between(30, 36);
        const gfx::Rect place =
            gfx::around(gfx::centre(gfx::cut_top(column, height + 4)), {hud.layout.between(210, 260), height});
        const ui::Button look{.label = hud.words("hud.paused"), .color = ui::kGreen, .icon = &ui.sprite("play")};
        if (ui::button(ui, "resume", place, look)) hud.battle.order(pause_command(false));
    }
}

}  // namespace leyline::arcanum::front
