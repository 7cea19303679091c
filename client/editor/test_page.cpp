#include "client/editor/test_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/editor/controls.hpp"
#include "shared/core/text.hpp"

namespace leyline::editor {
namespace {

// From the first wave to the last, with a bar where runs were lost.
void draw_falls(ui::Ui& ui, const ui::Dictionary& words, const gfx::Rect& rect, const BotScore& score, int waves) {
    ui.batch().fill(rect, gfx::faded(gfx::kInk, 0.55F));
    if (score.falls.empty()) {
        ui::centred_paragraph(ui, rect, score.runs > 0 ? words("editor.test.never_falls") : "",
                              {gfx::Font::Body, 15, ui::kGood, gfx::Align::Centre});
        return;
    }
    gfx::Rect bars = gfx::inset(rect, 6, 2);
    const gfx::Rect numbers = gfx::cut_bottom(bars, 12);
    const float pitch = bars.width / static_cast<float>(waves);
    const auto middle_of = [&](int wave) { return bars.left + pitch * (static_cast<float>(wave) - 0.5F); };
    for (int wave = 1; wave <= waves; ++wave) {
        ui.batch().fill(gfx::around({middle_of(wave), gfx::bottom(bars)}, {pitch * 0.7F, 1}),
                        gfx::faded(gfx::kParchment, 0.35F));
    }
    int most = 1;
    for (const auto& [wave, runs] : score.falls) most = std::max(most, runs);
    float written_to = 0;
    for (const auto& [wave, runs] : score.falls) {
        const float height = bars.height * static_cast<float>(runs) / static_cast<float>(most);
        ui.batch().gradient(gfx::around({middle_of(wave), gfx::bottom(bars) - height / 2}, {pitch * 0.7F, height}),
                            ui::kBad, ui::kRed);
        if (middle_of(wave) < written_to + 16) continue;
        written_to = middle_of(wave);
        ui.typesetter().draw(ui.batch(), std::to_string(wave), {written_to, gfx::centre(numbers).y + 1},
                             {gfx::Font::Number, 13, gfx::kParchment, gfx::Align::Centre});
    }
}

ui::Tooltip falls_tooltip(const ui::Dictionary& words, const BotScore& score) {
    ui::Tooltip tip{.title = words("editor.test.falls")};
    for (const auto& [wave, runs] : score.falls)
        tip.rows.push_back({words("editor.test.wave", {{"wave", wave}}), fmt::format("×{}", runs)});
    return tip;
}

}  // namespace

void TestPage::start(Editing& editing, int runs) {
    if (!editing.check_playable()) return;
    waves_ = editing.waves().count();
    tested_ = {editing.draft.revision(), editing.difficulty};
    test_.emplace(editing.draft.mode(), BotTest::Request{editing.review().rules, editing.setup(), waves_, runs});
    update(editing);
}

void TestPage::update(const Editing& editing) {
    if (!test_) return;
    outdated_ = tested_ != std::pair{editing.draft.revision(), editing.difficulty};
    if (outdated_) test_->stop();
    report_ = test_->report();
}

// Unless the author has chosen, the best that let anything through.
std::size_t TestPage::shown_bot() const {
    std::size_t best = 0;
    for (std::size_t bot = 0; bot < report_.scores.size(); ++bot) {
        if (report_.scores[bot].leaks.leaks > 0) best = bot;
    }
    return chosen_bot_.value_or(best);
}

void TestPage::draw_heat(gfx::Batch& batch, const MapView& view) const {
    const auto& cells = report_.scores[shown_bot()].leaks.cells;
    int most = 1;
    for (const auto& [cell, heat] : cells) most = std::max(most, heat.walked);
    for (const auto& [cell, heat] : cells) {
        const float unharmed = static_cast<float>(heat.unharmed) / static_cast<float>(heat.walked);
        const float traffic = std::sqrt(static_cast<float>(heat.walked) / static_cast<float>(most));
        // Red is also the darker, for those who cannot tell it from yellow.
        const gfx::Color color = gfx::mix(gfx::rgb(0xfff070), gfx::rgb(0xd01820), unharmed * unharmed);
        tint_cell(batch, view, cell, gfx::faded(color, (0.2F + 0.55F * traffic) * (outdated_ ? 0.4F : 1)));
    }
}

std::string TestPage::note(const Editing& editing) const {
    const ui::Dictionary& words = editing.words;
    if (!test_) return words("editor.test.hint");
    if (!report_.failure.empty()) return words("editor.test.failed", {{"detail", printable(report_.failure, 100)}});
    if (outdated_) return words("editor.test.outdated");
    const int leaks = report_.scores[shown_bot()].leaks.leaks;
    if (leaks > 0) return words("editor.test.heat", {{"count", leaks}});
    return words(report_.finished ? "editor.test.no_leaks" : "editor.test.playing");
}

void TestPage::draw(ui::Ui& ui, Editing& editing, const EditorLayout& layout) {
    gfx::Rect inside = ui::panel(ui, layout.dock, ui::Skin::Navy, layout.compact ? 0 : 0.5F);
    draw_controls(ui, editing, gfx::cut_left(inside, layout.compact ? 156 : 190, layout.compact ? 10 : 18));
    const gfx::Rect foot = gfx::cut_bottom(inside, 32);
    ui::centred_paragraph(ui, foot, note(editing), ui.body(layout.compact ? 13 : 15, gfx::Align::Centre));
    const float height = inside.height / kTestBots.size();
    for (std::size_t bot = 0; bot < kTestBots.size(); ++bot)
        draw_score(ui, editing, gfx::inset(gfx::cut_top(inside, height), 0, 2), bot);
    ui.fact("test.finished", report_.finished);
}

void TestPage::draw_controls(ui::Ui& ui, Editing& editing, gfx::Rect rest) {
    const ui::Dictionary& words = editing.words;
    const EditableMode& mode = editing.draft.mode();
    std::vector<std::string> names;
    for (const std::string& id : mode.difficulties())
        names.push_back(words.name_or_id(mode.difficulty_name_key(id), id));
    const Dial difficulty =
        named(words, "difficulty",
              choice_dial(names, editing.difficulty, [&](std::size_t chosen) { editing.difficulty = chosen; }));
    if (const auto change = draw_dial(ui, "editor.difficulty", gfx::cut_top(rest, kDialHeight, 6), difficulty))
        change();

    const bool running = test_ && !report_.finished;
    const float progress = running ? test_->progress() : 0;
    if (running) ui::bar(ui, gfx::cut_bottom(rest, 16, 5), progress, gfx::kFrost, words.percent(progress));
    const ui::Button look{.label = words(running ? "editor.test.stop" : "editor.test.start"),
                          .color = running ? ui::kRed : ui::kGreen};
    rest.height = std::min(rest.height, 42.F);
    if (!ui::button(ui, "editor.test.start", rest, look)) return;
    if (running) return test_->stop();
    start(editing);
}

void TestPage::draw_score(ui::Ui& ui, const Editing& editing, gfx::Rect row, std::size_t bot) {
    const ui::Dictionary& words = editing.words;
    const BotScore& score = report_.scores[bot];
    const std::string id = fmt::format("editor.test.{}", kTestBots[bot]);
    const ui::Button look{.label = words(id + ".name"), .color = gfx::rgb(bot == shown_bot() ? 0x9a6224 : 0x2c3458)};
    if (ui::button(ui, id, gfx::inset(gfx::cut_left(row, ui.narrow() ? 80 : ui.compact() ? 96 : 140, 8), 0, 2), look))
        chosen_bot_ = bot;
    ui::tooltip(ui, {.title = look.label, .text = words(id + ".about")});

    const gfx::Rect wins = gfx::cut_left(row, ui.narrow() ? 100 : ui.compact() ? 120 : 180, 8);
    ui::bar(ui, gfx::around(gfx::centre(wins), {wins.width, 22}),
            static_cast<float>(score.wins) / static_cast<float>(std::max(1, score.runs)), ui::kGreen,
            score.runs > 0 ? words("editor.test.wins", {{"wins", score.wins}, {"runs", score.runs}}) : "");
    draw_falls(ui, words, row, score, waves_);
    ui::hover_area(ui, id + ".falls", row);
    if (!score.falls.empty()) ui::tooltip(ui, falls_tooltip(words, score));
    ui.fact(fmt::format("test.{}.runs", kTestBots[bot]), score.runs);
}

}  // namespace leyline::editor
