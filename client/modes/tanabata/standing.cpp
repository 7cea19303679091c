#include <fmt/format.h>

#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/theme.hpp"
#include "shared/modes/tanabata/energy.hpp"

namespace leyline::tanabata {
namespace {

constexpr float kStandingHeight = 78;

void draw_counter(ui::Ui& ui, const std::string& id, const gfx::Rect& rect, const gfx::Sprite& icon, int value,
                  ui::Tooltip tip) {
    ui::icon_label(ui, rect, &icon, std::to_string(value), ui.number(22));
    ui::hover_area(ui, id, rect);
    ui::tooltip(ui, std::move(tip));
    ui.fact(id, value);
}

void draw_ore_bar(ui::Ui& ui, const Play& play, const Aim& aim, gfx::Rect row) {
    const View& view = play.view();
    const Tower* tower = aim.hex ? view.tower_at(*aim.hex) : nullptr;
    const bool one = tower != nullptr && tower->kind->role == Role::Miner;
    const Reserves ore = one ? reserves_of(view, *network_of(view, *tower)) : reserves_of_all_networks(view);
    ui::hover_area(ui, "ore", row);
    ui::tooltip(ui, {.title = play.say("hud.ore"), .text = play.say("hud.ore_help")});
    ui.batch().fit(play.looks["icon/ore"], gfx::cut_left(row, 26, 4));
    const auto share = static_cast<float>(ore.most > 0 ? ore.current / ore.most : 0);
    const std::string text =
        ore.most > 0 ? play.say(one ? "hud.one_network" : "hud.all_networks",
                                {{"current", play.say.number(ore.current, 1)}, {"most", play.say.number(ore.most, 1)}})
                     : play.say("hud.no_miners");
    ui::bar(ui, gfx::inset(row, 0, 2), share, share < 0.2F ? world::kAlarm : gfx::rgb(one ? 0x3c9cd8 : 0x1ca890), text);
}

void draw_ranking(ui::Ui& ui, Play& play) {
    constexpr std::size_t kListed = 5;
    constexpr float kRow = 24;
    std::vector<Tally> best = damage_ranking(play.view());
    if (best.empty()) return;
    best.resize(std::min(best.size(), kListed));
    gfx::Rect rest =
        lacquer_panel(ui, play.looks,
                      {kHudMargin, 2 * kHudMargin + kStandingHeight, 222, 40 + kRow * static_cast<float>(best.size())});
    const gfx::Rect heading = gfx::cut_top(rest, 21);
    ui::label(ui, heading, play.say("hud.ranking", {{"wave", play.view().standing.wave}}), ui.heading(15));
    ui::hover_area(ui, "ranking", heading);
    if (ui.wants_tooltip())
        ui::tooltip(ui,
                    {.text = play.say("hud.ranking_help", {{"bonus", play.view().content().rounds().mvp_bonus()}})});
    for (const Tally& tally : best) {
        gfx::Rect row = gfx::cut_top(rest, kRow);
        const bool first = &tally == &best.front();
        const Tower* tower = by_id(play.view().towers, tally.tower);
        const bool hovered =
            ui.interact(fmt::format("ranking.{}", tally.tower.value), row, {.kind = ui::Traits::Kind::Inert}).hovered;
        if (hovered && tower != nullptr) play.pointed = tower->hex;
        ui.batch().fill(
            {row.left, row.top + 1, row.width * static_cast<float>(tally.damage / best.front().damage), kRow - 2},
            gfx::faded(first ? kVermilion : gfx::rgb(0x6a5c9c), first ? 0.6F : 0.35F));
        ui.batch().fit(play.looks.tower(*tally.kind), gfx::cut_left(row, kRow));
        const gfx::Color color = first ? ui::kPaleGold : gfx::kParchment;
        ui::label(ui, gfx::cut_right(row, 46), play.say.number(tally.damage),
                  in_color(ui.number(14, gfx::Align::Right), color));
        if (tally.mvp > 0)
            ui::icon_label(ui, gfx::cut_right(row, 24), &play.looks["icon/level"], std::to_string(tally.mvp),
                           ui.number(12));
        ui::label(ui, row, play.say.name(*tally.kind), in_color(ui.body(14), color));
    }
}

}  // namespace

gfx::Rect board_room(const gfx::Rect& canvas, bool lesson) {
    gfx::Rect room = gfx::inset(canvas, 150, 0);
    gfx::cut_top(room, lesson ? 112 : 14);
    gfx::cut_bottom(room, 42);
    return room;
}

void draw_standing(ui::Ui& ui, Play& play, const Aim& aim) {
    const View& view = play.view();
    const Wording& say = play.say;
    const Level level = level_of(view);
    gfx::Rect rest = lacquer_panel(ui, play.looks, {kHudMargin, kHudMargin, kLeftColumn, kStandingHeight});
    gfx::Rect row = gfx::cut_top(rest, 32, 2);
    draw_counter(ui, "health", gfx::cut_left(row, 78), ui.sprite("heart"), view.score.health,
                 {.title = say("hud.health"), .text = say("hud.health_help")});
    draw_counter(ui, "kills", gfx::cut_left(row, 80), play.looks["icon/kills"], view.score.kills,
                 {.title = say("hud.kills")});
    draw_counter(ui, "level", row, play.looks["icon/level"], level.level,
                 {.title = say("hud.level"),
                  .text = say("hud.level_help"),
                  .rows = {{say("hud.experience"), fmt::format("{} / {}", level.xp, level.cost)}}});
    ui::bar(ui, {row.left, gfx::bottom(row) - 4, row.width, 5},
            static_cast<float>(level.xp) / static_cast<float>(level.cost), world::kWishGold);
    draw_ore_bar(ui, play, aim, rest);
    draw_ranking(ui, play);
}

}  // namespace leyline::tanabata
