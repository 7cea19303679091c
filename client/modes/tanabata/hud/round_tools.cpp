#include <fmt/format.h>

#include <string>
#include <utility>

#include "client/modes/tanabata/hud/hud.hpp"
#include "shared/match/rejection.hpp"
#include "shared/modes/tanabata/model/odds.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {
namespace {

class ToolRow {
public:
    explicit ToolRow(const Hud& hud) : hud_(&hud), at_(hud.layout.round_tools) {}

    // A count is shown on a badge.
    bool button(const std::string& id, ui::RoundButton look, std::optional<int> count = std::nullopt) {
        const float radius = hud_->layout.knob_radius - 1;
        look.color = look.selected ? kVermilion : kLacquer;
        const bool clicked = ui::round_button(hud_->ui, id, at_, radius, look);
        if (count) ui::draw_badge(hud_->ui, at_ + gfx::Vec{0.7F, -0.9F} * radius, std::to_string(*count));
        at_.x += hud_->layout.knob_pitch - (hud_->layout.compact ? 0.F : 3.F);
        return clicked;
    }

private:
    const Hud* hud_;
    gfx::Vec at_;
};

void draw_undo(const Hud& hud, Hand& hand, ToolRow& row) {
    const pb::UndoKind next = hud.view().standing.next_undo;
    if (row.button("undo", {.icon = &hud.ui.sprite("back"),
                            .enabled = next != pb::UNDO_KIND_NONE,
                            .hotkey = hud.ui.key(keys::kUndo),
                            .second_press = ui::SecondPress::Always})) {
        hand.cancel();
        hud.battle.order(undo_command());
    }
    ui::tooltip(hud.ui, {.title = hud.words("undo." + short_name(next)), .text = hud.words("undo.help")});
}

void draw_second_chances(const Hud& hud, Hand& hand, ToolRow& row) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const pb::Rounds& rounds = view.content().rounds();
    const int rerolls = view.standing.rerolls;
    if (allows_rerolls(view.setting) && (rerolls > 0 || rounds.reroll_interval() > 0)) {
        const ui::RoundButton look{.icon = &hud.looks["icon/reroll"],
                                   .enabled = rerolls > 0,
                                   .selected = hand.tool == Tool::Reroll,
                                   .hotkey = ui.key(keys::kReroll)};
        if (row.button("reroll", look, rerolls)) hand.take(Tool::Reroll);
        ui::tooltip(ui, {.title = hud.words("tool.reroll"),
                         .text = hud.words("tool.reroll_help", {{"ore", view.content().economy().reroll_ore()}}),
                         .note = hud.words("tool.reroll_gain", {{"waves", rounds.reroll_interval()}})});
    }
    if (!rounds.downgrades()) return;
    if (row.button("downgrade", {.icon = &hud.looks["icon/downgrade"],
                                 .selected = hand.tool == Tool::Downgrade,
                                 .hotkey = ui.key(keys::kDowngrade)}))
        hand.take(Tool::Downgrade);
    ui::tooltip(ui, {.title = hud.words("tool.downgrade"), .text = hud.words("tool.downgrade_help")});
}

void draw_odds_button(const Hud& hud, DialogState& dialogs, ToolRow& row) {
    if (row.button("odds", {.icon = &hud.looks["icon/odds"]})) dialogs.open(Dialog::Odds);
    if (!hud.ui.wants_tooltip()) return;
    const RollOdds odds = roll_odds(hud.view());
    ui::Tooltip tip{.title = hud.words("odds.title"),
                    .text = hud.words("odds.families", {{"count", odds.families.size()}})};
    for (int level = 1; const int percent : odds.level_percents) {
        const std::string name = hud.words("odds.tower_level", {{"level", level++}});
        if (percent > 0) tip.rows.push_back({name, hud.words.dictionary().percent(percent / 100.0)});
    }
    ui::tooltip(hud.ui, std::move(tip));
}

void draw_odds_row(const Hud& hud, gfx::Rect row, int player_level, std::size_t columns) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const int rows = view.content().rounds().odds_size();
    const bool own = player_level == std::min(level_of(view).level, rows);
    ui.batch().fill(gfx::inset(row, 0, 1), gfx::faded(own ? kWishGold : kFadedInk, own ? 0.5F : 0.1F));
    ui::label(ui, gfx::inset(gfx::cut_left(row, 150), 8, 0),
              hud.words(player_level == rows ? "odds.last_level" : "odds.player_level", {{"level", player_level}}),
              ui.heading(16, gfx::Align::Left));
    std::vector<int> percents = roll_odds(view, player_level).level_percents;
    percents.resize(columns);
    const float width = row.width / static_cast<float>(columns);
    for (const int percent : percents) {
        ui::label(ui, gfx::cut_left(row, width), percent > 0 ? hud.words.dictionary().percent(percent / 100.0) : "–",
                  ui.number(17, gfx::Align::Centre));
    }
}

void draw_rolled_families(const Hud& hud, gfx::Rect& rest) {
    constexpr float kCell = 42;
    ui::Ui& ui = hud.ui;
    const RollOdds odds = roll_odds(hud.view());
    ui::label(ui, gfx::cut_top(rest, 26, 2), hud.words("odds.families", {{"count", odds.families.size()}}),
              ui.body(16));
    gfx::Rect line;
    for (int index = 0; const pb::Family* family : odds.families) {
        if (line.width < kCell) line = gfx::cut_top(rest, kCell);
        const gfx::Rect cell = gfx::inset(gfx::cut_left(line, kCell), 2);
        const TowerKind& kind = hud.view().catalog->base_tower(*family, 1);
        draw_portrait(ui, cell, hud.looks.tower(kind));
        ui::hover_area(ui, fmt::format("odds.family.{}", index++), cell);
        if (ui.wants_tooltip()) ui::tooltip(ui, hud.words.card(hud.view(), kind));
    }
}

}  // namespace

void draw_round_tools(const Hud& hud, Hand& hand, DialogState& dialogs) {
    const Standing& standing = hud.view().standing;
    hud.ui.fact("rerolls", standing.rerolls);
    if (!hud.battle.seated() || standing.phase >= pb::PHASE_WAVE) return;
    ToolRow row{hud};
    draw_undo(hud, hand, row);
    draw_odds_button(hud, dialogs, row);
    if (hud.battle.in(pb::PHASE_SELECTION)) return draw_second_chances(hud, hand, row);
    if (standing.spare_walls <= 0) return;
    if (row.button("spare_wall", {.icon = &hud.looks["wall/0"], .selected = hand.tool == Tool::Wall},
                   standing.spare_walls))
        hand.take(Tool::Wall);
    ui::tooltip(hud.ui, {.title = hud.words("tool.wall"), .text = hud.words("tool.wall_help")});
}

bool draw_odds(const Hud& hud) {
    ui::Ui& ui = hud.ui;
    const auto& table = hud.view().content().rounds().odds();
    std::size_t columns = 1;
    for (const pb::Rounds::Odds& odds : table) columns = std::max<std::size_t>(columns, odds.by_tower_level_size());
    bool stays = true;
    const gfx::Vec size{590, 210 + 30 * static_cast<float>(table.size())};
    paper_dialog(ui, hud.looks, "odds", size, hud.words("odds.title"), [&](gfx::Rect inside) {
        stays = !close_button(ui, "odds.close", inside);
        ui::flow(ui, "odds.rows", inside, [&](gfx::Rect& rest) {
            draw_rolled_families(hud, rest);
            gfx::cut_top(rest, 10);
            gfx::Rect heading = gfx::cut_top(rest, 28);
            ui::label(ui, gfx::inset(gfx::cut_left(heading, 150), 8, 0), hud.words("odds.gem_level"), ui.body(16));
            const float width = heading.width / static_cast<float>(columns);
            for (std::size_t level = 1; level <= columns; ++level)
                ui::label(ui, gfx::cut_left(heading, width), std::to_string(level), ui.heading(19));
            for (int level = 1; level <= table.size(); ++level)
                draw_odds_row(hud, gfx::cut_top(rest, 30), level, columns);
        });
    });
    return stays;
}

}  // namespace leyline::tanabata::front
