#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/modes/tanabata/hud/hud.hpp"

#include "client/gfx/written_color.hpp"

namespace leyline::tanabata::front {
namespace {

void draw_wave_enemies(const Hud& hud, PlayerActions& actions, const pb::Wave& wave, gfx::Rect row) {
    ui::Ui& ui = hud.ui;
    const Page page = turn_pages(ui, "wave", row, wave.groups_size(), hud.layout.compact ? 3 : 5);
    const float width = std::min(row.width / static_cast<float>(page.size), 100.F);
    row = gfx::around(gfx::centre(row), {width * static_cast<float>(page.size), row.height});
    const int end = std::min(static_cast<int>(page.first + page.size), wave.groups_size());
    for (int index = static_cast<int>(page.first); index < end; ++index) {
        const pb::Wave::Group& group = wave.groups(index);
        const pb::EnemyKind& kind = *find_id(hud.view().content().enemies(), group.enemy());
        const gfx::Rect cell = gfx::cut_left(row, width);
        draw_portrait(ui, gfx::inset(cell, 1, 0), hud.looks.enemy(kind, ui.time() * 0.8F),
                      gfx::written_color(kind.look().tint()));
        ui::draw_badge(ui, gfx::centre(cell) + gfx::Vec{std::min(24.F, width / 4), cell.height * 0.29F},
                       fmt::format("×{}", group.count()));
        ui::hover_area(ui, fmt::format("wave.{}", index), cell);
        if (!ui.wants_tooltip()) continue;
        ui::tooltip(ui, hud.words.card(hud.view(), wave, kind));
        actions.read_next_wave = true;
    }
}

// What a player should know of a wave without pointing at it.
std::vector<std::string> wave_warnings(const Hud& hud, const pb::Wave& wave) {
    const View& view = hud.view();
    AbilitySet abilities;
    bool flying = false;
    for (const pb::Wave::Group& group : wave.groups()) {
        const pb::EnemyKind& kind = *find_id(view.content().enemies(), group.enemy());
        abilities.bits |= enemy_figures(*view.setting.map, *view.setting.difficulty, wave, kind).abilities.bits;
        flying = flying || kind.flying();
    }
    std::vector<std::string> parts;
    if (has_boss(view.content(), wave)) parts.push_back(hud.words("hud.boss"));
    if (flying) parts.push_back(hud.words("card.flies"));
    if (abilities.bits != 0) parts.push_back(hud.words.names(abilities));
    return parts;
}

struct WaveTexts {
    std::string title;
    std::string warning;
    std::string tally;
};

std::string shortened_list(ui::Ui& ui, std::string list, float width, const gfx::TextStyle& style) {
    while (ui.typesetter().measure(list, style).x > width && list.rfind(',') != std::string::npos) {
        list = list.substr(0, list.rfind(',')) + "…";
    }
    return list;
}

void draw_wave_sheet(const Hud& hud, PlayerActions& actions, gfx::Rect rest, const pb::Wave& wave,
                     const WaveTexts& texts) {
    ui::Ui& ui = hud.ui;
    ui::label(ui, gfx::cut_top(rest, 26), texts.title, ui.heading(19));
    draw_wave_enemies(hud, actions, wave, gfx::cut_top(rest, 52, 3));
    const bool plain = texts.warning.empty() && wave.groups_size() == 1;
    // The label shrinks a long line to about this size, and the portraits' tooltips have what is still left out.
    const std::string warning = shortened_list(ui, texts.warning, rest.width, ui.body(11));
    ui::label(ui, gfx::cut_top(rest, 20), plain ? hud.words.name("enemy", wave.groups(0).enemy()) : warning,
              in_color(ui.body(15, gfx::Align::Centre), ui::kDeepRed));
    ui::label(ui, rest, texts.tally, ui.body(15, gfx::Align::Centre));
}

// It has one line under the title, so what does not fit there is left to the tooltip.
void draw_wave_strip(const Hud& hud, PlayerActions& actions, gfx::Rect rest, const pb::Wave& wave,
                     const WaveTexts& texts) {
    ui::Ui& ui = hud.ui;
    const float portraits = std::min(rest.width * 0.42F, 48.F * static_cast<float>(wave.groups_size()));
    draw_wave_enemies(hud, actions, wave, gfx::moved(gfx::cut_right(rest, portraits, 2), {-4, 0}));
    ui::hover_area(ui, "wave_summary", rest);
    ui::tooltip(ui, {.text = texts.tally, .note = texts.warning, .note_color = ui::kBad});
    ui::label(ui, gfx::cut_top(rest, 18), texts.title, ui.heading(16, gfx::Align::Left));
    if (texts.warning.empty() || hud.battle.in(pb::PHASE_WAVE)) return ui::label(ui, rest, texts.tally, ui.body(14));
    ui::label(ui, rest, shortened_list(ui, texts.warning, rest.width, ui.body(14)),
              in_color(ui.body(14), ui::kDeepRed));
}

// The title has the whole first line. The rest is written beside the portraits, if they leave room.
void draw_wave_tile(const Hud& hud, PlayerActions& actions, gfx::Rect rest, const pb::Wave& wave,
                    const WaveTexts& texts) {
    constexpr float kNarrowestText = 90;
    ui::Ui& ui = hud.ui;
    const bool warns = !texts.warning.empty() && !hud.battle.in(pb::PHASE_WAVE);
    ui::hover_area(ui, "wave_summary", rest);
    ui::tooltip(ui, {.text = texts.tally, .note = texts.warning, .note_color = ui::kBad});
    ui::label(ui, gfx::cut_top(rest, 17), texts.title, ui.heading(15, gfx::Align::Left));
    const float portraits = std::min(rest.width, 42.F * static_cast<float>(wave.groups_size()));
    draw_wave_enemies(hud, actions, wave, gfx::moved(gfx::cut_right(rest, portraits, 2), {-4, 0}));
    if (rest.width < kNarrowestText) return;
    const gfx::TextStyle style = warns ? in_color(ui.body(13), ui::kDeepRed) : ui.body(13);
    ui::centred_paragraph(ui, rest, warns ? shortened_list(ui, texts.warning, rest.width, style) : texts.tally, style);
}

}  // namespace

void draw_wave_preview(const Hud& hud, PlayerActions& actions) {
    const View& view = hud.view();
    const bool upcoming = hud.battle.in(pb::PHASE_BUILD) || hud.battle.in(pb::PHASE_SELECTION);
    const int number = upcoming ? next_wave(view) : hud.battle.shown_wave();
    const pb::Wave wave = wave_of(view, number);
    const std::string title = std::string{upcoming ? "hud.next_wave" : "hud.wave"} +
                              (view.standing.endless || view.setting.race ? "_endless" : "");
    const int left = enemy_count(wave) - view.score.spawned + static_cast<int>(view.enemies.size());
    const WaveTexts texts{.title = hud.words(title, {{"wave", number}, {"last", last_wave(view)}}),
                          .warning = fmt::format("{}", fmt::join(wave_warnings(hud, wave), ", ")),
                          .tally = upcoming ? hud.words("hud.route", {{"steps", view.ground_route.steps()}})
                                            : hud.words("hud.left", {{"count", left}})};
    const gfx::Rect inside = paper_panel(hud.ui, hud.looks, hud.layout.wave);
    const auto draw = hud.layout.narrow ? draw_wave_tile : hud.layout.compact ? draw_wave_strip : draw_wave_sheet;
    draw(hud, actions, inside, wave, texts);
    hud.ui.fact("wave", view.standing.wave);
}

}  // namespace leyline::tanabata::front
