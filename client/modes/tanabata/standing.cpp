#include <fmt/format.h>

#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/theme.hpp"
#include "shared/modes/tanabata/model/energy.hpp"

namespace leyline::tanabata {
namespace {

void draw_counter(ui::Ui& ui, const std::string& id, const gfx::Rect& rect, const gfx::Sprite& icon, int value,
                  ui::Tooltip tip) {
    ui::icon_label(ui, rect, &icon, std::to_string(value), ui.number(std::round(rect.height * 0.68F)));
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
    ui.batch().fit(play.looks["icon/ore"], gfx::cut_left(row, row.height, 4));
    const auto share = static_cast<float>(ore.most > 0 ? ore.current / ore.most : 0);
    const std::string text =
        ore.most > 0 ? play.say(one ? "hud.one_network" : "hud.all_networks",
                                {{"current", play.say.number(ore.current, 1)}, {"most", play.say.number(ore.most, 1)}})
                     : play.say("hud.no_miners");
    ui::bar(ui, gfx::inset(row, 0, play.layout.compact ? 0 : 2), share,
            share < 0.2F ? world::kAlarm : gfx::rgb(one ? 0x3c9cd8 : 0x1ca890), text);
}

void draw_ranking_row(ui::Ui& ui, Play& play, gfx::Rect row, const Tally& tally, const Tally& best) {
    const bool first = &tally == &best;
    const Tower* tower = by_id(play.view().towers, tally.tower);
    const ui::Response response =
        ui.interact(fmt::format("ranking.{}", tally.tower.value), row, {.kind = ui::Traits::Kind::Inert});
    if ((response.hovered || response.focused) && tower != nullptr) play.pointed = tower->hex;
    ui.batch().fill({row.left, row.top + 1, row.width * static_cast<float>(tally.damage / best.damage), row.height - 2},
                    gfx::faded(first ? kVermilion : gfx::rgb(0x6a5c9c), first ? 0.6F : 0.35F));
    ui.batch().fit(play.looks.tower(*tally.kind), gfx::cut_left(row, row.height));
    const gfx::Color color = first ? ui::kPaleGold : gfx::kParchment;
    const gfx::Rect damage = play.layout.compact ? row : gfx::cut_right(row, 46);
    ui::label(ui, damage, play.say.number(tally.damage), in_color(ui.number(14, gfx::Align::Right), color));
    // The tower's card has the rest, once the row is pointed at.
    if (play.layout.compact) return;
    if (tally.mvp > 0)
        ui::icon_label(ui, gfx::cut_right(row, 24), &play.looks["icon/level"], std::to_string(tally.mvp),
                       ui.number(12));
    ui::label(ui, row, play.say.name(*tally.kind), in_color(ui.body(14), color));
}

void draw_ranking(ui::Ui& ui, Play& play) {
    constexpr std::size_t kListed = 5;
    const bool compact = play.layout.compact;
    const float row_height = compact ? 17 : 24;
    std::vector<Tally> best = damage_ranking(play.view());
    if (best.empty() || (play.debug.open && play.solo())) return;
    best.resize(std::min(best.size(), kListed));
    gfx::Rect place = play.layout.ranking;
    place.height -= row_height * static_cast<float>(kListed - best.size());
    gfx::Rect rest = lacquer_panel(ui, play.looks, place);
    const gfx::Rect heading = gfx::cut_top(rest, compact ? 16 : 21);
    const std::string title = play.say("hud.ranking", {{"wave", play.view().standing.wave}});
    ui::label(ui, heading, compact ? play.say("figure.damage") : title, ui.heading(15));
    ui::hover_area(ui, "ranking", heading);
    if (ui.wants_tooltip())
        ui::tooltip(ui,
                    {.title = title,
                     .text = play.say("hud.ranking_help", {{"bonus", play.view().content().rounds().mvp_bonus()}})});
    for (const Tally& tally : best) draw_ranking_row(ui, play, gfx::cut_top(rest, row_height), tally, best.front());
}

}  // namespace

void draw_standing(ui::Ui& ui, Play& play, const Aim& aim) {
    const View& view = play.view();
    const Wording& say = play.say;
    const Level level = level_of(view);
    gfx::Rect rest = lacquer_panel(ui, play.looks, play.layout.standing);
    gfx::Rect row = gfx::cut_top(rest, std::round(rest.height * 0.54F), 2);
    const float width = row.width * 0.36F;
    draw_counter(ui, "health", gfx::cut_left(row, width), ui.sprite("heart"), view.score.health,
                 {.title = say("hud.health"), .text = say("hud.health_help")});
    draw_counter(ui, "kills", gfx::cut_left(row, width), play.looks["icon/kills"], view.score.kills,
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
