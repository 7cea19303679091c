#include <fmt/format.h>
#include "client/modes/tanabata/hud/hud.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata::front {
namespace {

void draw_ranking_row(const Hud& hud, std::optional<Hex>& pointed, gfx::Rect row, const Tally& tally,
                      const Tally& best) {
    ui::Ui& ui = hud.ui;
    const bool first = &tally == &best;
    const Tower* tower = with_id(hud.view().towers, tally.tower);
    const ui::Response response =
        ui.interact(fmt::format("ranking.{}", tally.tower.value), row, {.kind = ui::Traits::Kind::Inert});
    if ((response.hovered || response.focused) && tower != nullptr) pointed = tower->hex;
    ui.batch().fill({row.left, row.top + 1, row.width * static_cast<float>(tally.damage / best.damage), row.height - 2},
                    gfx::faded(first ? kVermilion : gfx::rgb(0x6a5c9c), first ? 0.6F : 0.35F));
    ui.batch().fit(hud.looks.tower(*tally.kind), gfx::cut_left(row, row.height));
    const gfx::Color color = first ? ui::kPaleGold : gfx::kParchment;
    const gfx::Rect damage = hud.layout.compact ? row : gfx::cut_right(row, 46);
    ui::label(ui, damage, hud.words.number(tally.damage), in_color(ui.number(14, gfx::Align::Right), color));
    // The tower's card has the rest, once the row is pointed at.
    if (hud.layout.compact) return;
    if (tally.mvp > 0)
        ui::icon_label(ui, gfx::cut_right(row, 24), &hud.looks["icon/level"], std::to_string(tally.mvp), ui.number(12));
    ui::label(ui, row, hud.words.name(*tally.kind), in_color(ui.body(14), color));
}

}  // namespace

void draw_damage_ranking(const Hud& hud, std::optional<Hex>& pointed) {
    ui::Ui& ui = hud.ui;
    constexpr std::size_t kListed = 5;
    const bool compact = hud.layout.compact;
    const float row_height = compact ? 17 : 24;
    std::vector<Tally> best = damage_ranking(hud.view());
    if (best.empty()) return;
    best.resize(std::min(best.size(), kListed));
    gfx::Rect place = hud.layout.ranking;
    place.height -= row_height * static_cast<float>(kListed - best.size());
    gfx::Rect rest = lacquer_panel(ui, hud.looks, place);
    const gfx::Rect heading = gfx::cut_top(rest, compact ? 16 : 21);
    const std::string title = hud.words("hud.ranking", {{"wave", hud.view().standing.wave}});
    ui::label(ui, heading, compact ? hud.words("figure.damage") : title, ui.heading(15));
    ui::hover_area(ui, "ranking", heading);
    if (ui.wants_tooltip())
        ui::tooltip(ui,
                    {.title = title,
                     .text = hud.words("hud.ranking_help", {{"bonus", hud.view().content().rounds().mvp_bonus()}})});
    for (const Tally& tally : best) draw_ranking_row(hud, pointed, gfx::cut_top(rest, row_height), tally, best.front());
}

}  // namespace leyline::tanabata::front
