#include <fmt/format.h>

#include <cmath>
#include <vector>
#include "client/modes/arcanum/hud/enemy_tooltips.hpp"
#include "client/modes/arcanum/hud/hud.hpp"
#include "client/modes/arcanum/hud/run_wording.hpp"
#include "shared/modes/arcanum/model/hazards.hpp"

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

struct Warning {
    std::string text;
    ui::Tooltip tip;
    const pb::MapEffect* effect = nullptr;
    bool urgent = false;
};

// What is under way comes before what the next wave brings.
std::vector<Warning> warnings_of(const Hud& hud) {
    const View& view = hud.battle.view();
    std::vector<Warning> warnings;
    const auto add = [&](std::string_view key, const std::string& id, const pb::MapEffect& effect, Ticks moment) {
        const std::string name = hud.words.name("event", id);
        const double seconds = std::ceil(hud.battle.seconds_until(moment));
        warnings.push_back(
            {hud.words(key, {{"event", name}, {"seconds", seconds}}),
             {.title = name, .text = hud.words.about("event", id), .note = effect_text(hud.words, effect)},
             &effect,
             moment != kNever});
    };
    for (const Hazard& hazard : view.hazards) {
        if (hazard.of_device) continue;
        add(hazard.begun ? "hud.event_lasts" : "hud.event_in", id_of(view, hazard), effect_of(view, hazard),
            hazard.begun ? hazard.ends : hazard.begins);
    }
    if (gates_open_next(view))
        warnings.push_back({hud.words("hud.gates"), {.text = hud.words("hud.gates_tip")}, nullptr, true});
    if (view.standing.next_wave.empty()) return warnings;
    for (const pb::MapEvent* event : events_of_wave(view, view.standing.wave + 1))
        add("hud.event_next", event->id(), event->effect(), kNever);
    return warnings;
}

void draw_warnings(Hud& hud) {
    constexpr std::size_t kMostWarnings = 3;
    ui::Ui& ui = hud.ui;
    const std::vector<Warning> warnings = warnings_of(hud);
    gfx::Rect column = hud.layout.events;
    for (std::size_t index = 0; index < std::min(kMostWarnings, warnings.size()); ++index) {
        const Warning& warning = warnings[index];
        const gfx::Rect place = gfx::cut_top(column, hud.layout.events.height, 4);
        ui::draw_plate(ui, place, warning.urgent ? ui::kRed : gfx::rgb(0x7a4c1c), warning.urgent ? throb(ui) : 0);
        ui.set_skin(ui::Skin::Navy);
        ui::label(ui, gfx::inset(place, 8, 0), warning.text, ui.heading(15));
        ui::hover_area(ui, fmt::format("event.{}", index), place);
        if (!ui.wants_tooltip()) continue;
        ui::tooltip(ui, warning.tip);
        hud.hand.effect = warning.effect;
    }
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
    draw_incoming(hud, column);
    draw_warnings(hud);
    if (hud.battle.view().standing.paused && !hud.battle.spectating()) {
        const float height = hud.layout.between(30, 36);
        const gfx::Rect place =
            gfx::around(gfx::centre(gfx::cut_top(column, height + 4)), {hud.layout.between(210, 260), height});
        const ui::Button look{.label = hud.words("hud.paused"), .color = ui::kGreen, .icon = &ui.sprite("play")};
        if (ui::button(ui, "resume", place, look)) hud.battle.order(pause_command(false));
    }
}

}  // namespace leyline::arcanum::front
