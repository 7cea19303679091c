#include "client/modes/arcanum/screens/daily_screen.hpp"

#include <chrono>
#include <vector>

#include "client/modes/arcanum/hud/run_wording.hpp"
#include "client/modes/arcanum/screens/match_screen.hpp"
#include "client/screens/mode_description.hpp"

namespace leyline::arcanum::front {
namespace {

void draw_modifier(ui::Ui& ui, const Lore& lore, gfx::Rect& rest, const pb::RunModifier& modifier) {
    const float side = ui.compact() ? 36 : 48;
    gfx::Rect line = rest;
    const gfx::Vec at = gfx::corner(gfx::cut_left(line, side, 8)) + gfx::both(side / 2);
    ui::draw_medal(ui, at, side / 2 - 2, ui::kRed, &lore.pictures.icon(modifier.look()));
    ui::label(ui, gfx::cut_top(line, side / 2), lore.words.name("modifier", modifier.id()),
              ui.heading(ui.compact() ? 16 : 19, gfx::Align::Left));
    write_text(ui, line, rules_text(lore.words, modifier.rules()), ui.body(ui.compact() ? 14 : 16), 0);
    gfx::cut_top(rest, std::max(side, line.top - rest.top), ui.compact() ? 4 : 10);
}

}  // namespace

void DailyScreen::advance(const client::FrameTime& time) {
    if (!staged_ && &context.screens.top() == this) today_.update(context, time.now);
}

void DailyScreen::draw_page(ui::Ui& ui) {
    draw_night(ui, pictures);
    gfx::Rect room = gfx::inset(ui.canvas(), 8);
    gfx::cut_top(room, ui.compact() ? 38 : 66);
    gfx::Rect rest =
        ui::panel(ui, gfx::around(gfx::centre(room), {std::min(820.F, room.width), std::min(520.F, room.height)}),
                  ui::Skin::Parchment, ui.compact() ? 0.4F : 1.1F);
    rest = gfx::inset(rest, ui.compact() ? 2 : 10);
    const v1::Leaderboard* board = staged_ ? &*staged_ : today_.board();
    if (pb::DailyTerms terms; board != nullptr && terms.ParseFromString(board->daily_terms())) {
        const gfx::Rect foot = gfx::cut_bottom(rest, ui.compact() ? 36 : 44, 8);
        draw_terms(ui, rest, terms);
        draw_ways_in(ui, foot, *board);
    } else {
        ui::centred_paragraph(ui, rest, words("daily.asking"), ui.heading(20));
    }
    draw_corners(ui);
    draw_title(ui, words("hud.daily"));
}

void DailyScreen::draw_terms(ui::Ui& ui, gfx::Rect rest, const pb::DailyTerms& terms) const {
    gfx::Rect left = gfx::cut_left(rest, rest.width * 0.46F, ui.compact() ? 12 : 24);
    ui::label(ui, gfx::cut_top(left, ui.compact() ? 24 : 34, 2), words.name("map", terms.map()),
              ui.heading(ui.compact() ? 20 : 26));
    const pb::Map* map = find_id(content().maps(), terms.map());
    if (map != nullptr && !ui.compact()) draw_view(ui, lore(), gfx::cut_top(left, 210, 10), *map);
    std::vector<Token> means;
    if (const pb::HeroKind* hero = find_id(content().heroes(), terms.hero())) means.push_back(token_of(lore(), *hero));
    for (const pb::Rune& rune : content().runes()) {
        if (lists(terms.runes(), rune.id())) means.push_back(token_of(lore(), rune));
    }
    ui::flow(ui, "daily.map", left, [&](gfx::Rect& column) {
        write_text(ui, column, words.about("map", terms.map()), ui.body(ui.compact() ? 15 : 16), 8);
        draw_tokens(ui, column, words("daily.means", {{"hero", words.name("hero", terms.hero())}}), means);
    });
    ui::flow(ui, "daily.modifiers", rest, [&](gfx::Rect& column) {
        ui::label(ui, gfx::cut_top(column, ui.compact() ? 24 : 34, 2), words("daily.modifiers"),
                  ui.heading(ui.compact() ? 17 : 21));
        for (const pb::RunModifier& modifier : content().modifiers()) {
            if (lists(terms.modifiers(), modifier.id())) draw_modifier(ui, lore(), column, modifier);
        }
        write_text(ui, column, words("daily.about"), in_color(ui.body(ui.compact() ? 14 : 15), ui::kDeepTeal));
    });
}

void DailyScreen::draw_ways_in(ui::Ui& ui, gfx::Rect row, const v1::Leaderboard& board) {
    const auto begun = client::saved_runs(
        context,
        {.mode = std::string{kModeId}, .kind = v1::SavedRun::KIND_DAILY, .day = client::day_of_challenge(board)});
    const float width = ui.compact() ? 160 : 200;
    const ui::Button play{.label = words(begun.empty() ? "campaign.start" : "campaign.start_anew"),
                          .color = begun.empty() ? ui::kGreen : ui::kBlue,
                          .enabled = !waiting_};
    if (ui::button(ui, "start", gfx::cut_right(row, width, 8), play)) {
        v1::MatchOptions options = client::options_for(kModeId);
        options.set_daily(true);
        client::start_run(context, options, v1::SavedRun::KIND_DAILY, entering_battle());
    }
    const ui::Button go_on{.label = words("campaign.continue"), .color = ui::kGreen, .enabled = !waiting_};
    if (!begun.empty() && ui::button(ui, "continue", gfx::cut_right(row, width - 30, 8), go_on))
        client::continue_run(context, *begun.front(), entering_battle());
    ui.set_skin(ui::Skin::Parchment);
    ui::label(ui, gfx::cut_top(row, row.height / 2),
              client::time_left_words(context.words, std::chrono::seconds{board.seconds_left()}),
              ui.heading(17, gfx::Align::Left));
    ui::label(ui, row,
              board.has_own() ? words("daily.best", {{"rank", board.own().rank()}, {"count", board.own().score()}})
                              : words("daily.untried"),
              ui.body(15));
}

client::OnEntry DailyScreen::entering_battle() {
    waiting_ = true;
    return guarded([this](bool entered) {
        waiting_ = false;
        if (entered) context.screens.push(make_match_screen(context, context.session().match()));
    });
}

}  // namespace leyline::arcanum::front
