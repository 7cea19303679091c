#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "client/defence/achievements_page.hpp"
#include "client/modes/tanabata/hud/theme.hpp"
#include "client/modes/tanabata/screens/festival.hpp"
#include "client/screens/saved_runs.hpp"

namespace leyline::tanabata::front {
namespace {

void draw_record(const Festival& festival, gfx::Rect cell, const pb::BoardRecord& best) {
    ui::Ui& ui = festival.ui;
    const Wording& words = festival.words;
    paint_choice(ui, cell, best.won(), 0);
    if (best.waves() == 0) return ui::label(ui, cell, "–", in_color(ui.number(18, gfx::Align::Centre), kFadedInk));
    std::vector<std::string> lines{best.won() ? words("records.won", {{"health", best.health()}})
                                              : words("entry.waves", {{"waves", best.waves()}})};
    if (best.endless_waves() > 0) lines.push_back(words("records.endless", {{"waves", best.endless_waves()}}));
    if (best.points() > 0) lines.push_back(words("records.points", {{"points", best.points()}}));
    cell = gfx::around(gfx::centre(cell), {cell.width - 8, 20 * static_cast<float>(lines.size())});
    for (const std::string& line : lines)
        ui::label(ui, gfx::cut_top(cell, 20), line,
                  &line == lines.data() ? ui.heading(17) : ui.body(15, gfx::Align::Centre));
}

void draw_daily_modifiers(const Festival& festival, gfx::Rect& row, const pb::DailyTerms& terms, float size) {
    ui::Ui& ui = festival.ui;
    const float width = std::min(size, row.width * 0.4F / static_cast<float>(std::max(1, terms.modifiers_size())));
    for (int index = terms.modifiers_size() - 1; index >= 0; --index) {
        const pb::Modifier* modifier = find_id(festival.content().modifiers(), terms.modifiers(index));
        if (modifier == nullptr) continue;
        const gfx::Rect cell = gfx::cut_right(row, width, 2);
        ui.batch().fit(picture_of(festival.sheet, *modifier), cell);
        ui::hover_area(ui, fmt::format("daily.modifier.{}", index), cell);
        if (ui.wants_tooltip()) ui::tooltip(ui, festival.words.card(festival.catalog, *modifier));
    }
}

}  // namespace

bool draw_achievements(const Festival& festival) {
    ui::Ui& ui = festival.ui;
    const Achievements& all = festival.content().achievements();
    const auto is_earned = [&](const std::string& id) { return has_earned(festival.progress, id); };
    const std::string title =
        festival.words("entry.achievements_of",
                       {{"count", std::ranges::count_if(all, is_earned, &v1::Achievement::id)}, {"most", all.size()}});
    bool stays = true;
    paper_dialog(ui, festival.looks, "achievements", {1000, 620}, title, [&](gfx::Rect rest) {
        stays = !close_button(ui, "achievements.close", rest);
        client::draw_achievements(ui, "achievements.rows", rest, {all, festival.words, festival.sheet, {}, is_earned});
    });
    return stays;
}

bool draw_records(const Festival& festival) {
    constexpr float kRowHeight = 74;

    ui::Ui& ui = festival.ui;
    const pb::Content& content = festival.content();
    const std::vector<const pb::Map*> maps = offered_maps(content);
    const gfx::Vec size{820, std::min(620.F, 120 + kRowHeight * static_cast<float>(maps.size()))};
    bool stays = true;
    paper_dialog(ui, festival.looks, "records", size, festival.words("entry.records"), [&](gfx::Rect rest) {
        stays = !close_button(ui, "records.close", rest);
        gfx::Rect heading = gfx::cut_top(rest, 30);
        const Page page = turn_pages(ui, "records", heading, content.difficulties_size(), ui.narrow() ? 2 : 3);
        const float names = rest.width * (ui.narrow() ? 0.36F : 0.3F);
        const float width = (heading.width - names - 16) / static_cast<float>(page.size);
        const int end = std::min(static_cast<int>(page.first + page.size), content.difficulties_size());
        gfx::cut_left(heading, names);
        for (int index = static_cast<int>(page.first); index < end; ++index)
            ui::label(ui, gfx::cut_left(heading, width),
                      festival.words.name("difficulty", content.difficulties(index).id()), ui.heading(19));
        ui::list(ui, "records.rows", rest, maps.size(), kRowHeight, [&](std::size_t row, gfx::Rect line) {
            gfx::Rect name = gfx::cut_left(line, names);
            draw_portrait(ui, gfx::cut_left(name, ui.compact() ? 44 : 60, 8), festival.looks.picture(*maps[row]));
            ui::centred_paragraph(ui, name, festival.words.name(*maps[row]), ui.heading(18, gfx::Align::Left));
            for (int index = static_cast<int>(page.first); index < end; ++index) {
                draw_record(festival, gfx::inset(gfx::cut_left(line, width), 3),
                            record_of(content, festival.progress, *maps[row], content.difficulties(index).id()));
            }
        });
    });
    return stays;
}

bool draw_daily(const Festival& festival, const gfx::Rect& place, const v1::Leaderboard* board, bool begun,
                bool enabled) {
    ui::Ui& ui = festival.ui;
    const Wording& words = festival.words;
    gfx::Rect rest = lacquer_panel(ui, festival.looks, place);
    const bool tall = rest.height > 120;
    pb::DailyTerms terms;
    const bool known = board != nullptr && terms.ParseFromString(board->daily_terms());
    const gfx::Rect button = tall ? gfx::around(gfx::centre(gfx::cut_bottom(rest, 52)), {240, 40})
                                  : gfx::around(gfx::centre(gfx::cut_right(rest, 160, 8)), {156, 38});
    if (tall) {
        ui::centred_paragraph(ui, gfx::cut_bottom(rest, rest.height - 84), words("daily.help"),
                              ui.body(16, gfx::Align::Centre));
        rest = gfx::inset(rest, 4, 10);
    }
    const pb::Map* map = find_id(festival.content().maps(), terms.map());
    draw_portrait(ui, gfx::cut_left(rest, rest.height, 10),
                  map != nullptr ? festival.looks.picture(*map) : ui.sprite("star"));
    draw_daily_modifiers(festival, rest, terms, 42);
    std::string standing =
        known ? client::time_left_words(words.dictionary(), std::chrono::seconds{board->seconds_left()}) : "";
    if (known && board->has_own()) standing = words("daily.rank", {{"rank", board->own().rank()}}) + " · " + standing;
    gfx::Rect top = gfx::cut_top(rest, rest.height / (ui.narrow() ? 3.F : 2.F));
    const gfx::TextStyle muted = in_color(ui.body(15, ui.narrow() ? gfx::Align::Left : gfx::Align::Right), ui::kMuted);
    ui::label(ui,
              ui.narrow() ? gfx::cut_bottom(rest, top.height)
                          : gfx::cut_right(top, ui.typesetter().measure(standing, muted).x + 10),
              standing, muted);
    ui::label(ui, top, words("daily.title"), ui.heading(19, gfx::Align::Left));
    ui::label(ui, rest, known ? name_daily(words, board->daily_terms()) : "", ui.body(16));
    return ui::button(
        ui, "daily", button,
        {.label = words(begun ? "entry.continue" : "daily.play"), .color = kVermilion, .enabled = known && enabled});
}

std::string name_daily(const Wording& words, const std::string& terms) {
    pb::DailyTerms today;
    if (!today.ParseFromString(terms) || today.map().empty()) return {};
    v1::MatchOptions options;
    *options.mutable_modifiers() = today.modifiers();
    const std::string variant = words.variant(options);
    return words.name("map", today.map()) + (variant.empty() ? "" : " · " + variant);
}

}  // namespace leyline::tanabata::front
