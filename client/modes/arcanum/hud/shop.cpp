#include <vector>
#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/hud/hud.hpp"
#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {
namespace {

// No ley line or Chapel reaches this far off the map, so a tower here has its plain figures.
constexpr Tile kNowhere{-100, -100};

Paging shop_page(const Hud& hud) {
    return {static_cast<std::size_t>(hud.battle.view().content().towers_size()), keys::kTowers.size(),
            hud.pages.towers};
}

const pb::TowerKind& tower_on(const Hud& hud, const Paging& paging, std::size_t place) {
    return hud.battle.view().content().towers(static_cast<int>(paging.first() + place));
}

void draw_shop_pager(Hud& hud, const Paging& paging, const gfx::Rect& place) {
    const float radius = hud.layout.between(11, 14);
    const float x = gfx::centre(place).x;
    const ui::RoundButton back{.icon = &hud.ui.sprite("back"), .second_press = ui::SecondPress::Always};
    if (ui::round_button(hud.ui, "shop_back", {x, gfx::bottom(place) - radius}, radius, back)) {
        hud.pages.towers = paging.previous();
    }
    if (hud.turns_page("shop_more", {x, place.top + radius}, paging, "hud.more_towers", keys::kMoreTowers)) {
        hud.pages.towers = paging.next();
    }
}

std::optional<Tile> chosen_plot(const Hud& hud) {
    return hud.hand.selected && is_free_plot(hud.battle.view(), *hud.hand.selected) ? hud.hand.selected : std::nullopt;
}

bool can_pay(const Hud& hud, std::uint32_t price) { return std::cmp_greater_equal(hud.battle.me().purse.gold, price); }

bool last_widget_is_lit(ui::Ui& ui, std::string_view id) { return ui.memory(id).glow > 0.5F; }

// With a plot chosen the tower goes there at once; otherwise it is taken in hand.
void buy_tower(Hud& hud, const pb::TowerKind& kind) {
    if (!hud.battle.me().mastery.may_build(kind)) {
        hud.battle.order(build_command({}, kind.id()));  // which says why not
    } else if (const std::optional<Tile> plot = chosen_plot(hud)) {
        if (hud.battle.order(build_command(*plot, kind.id()))) hud.hand = {};
    } else {
        hud.hand.take(Placing{&kind});
    }
}

void explain_tower(Hud& hud, std::string_view id, const pb::TowerKind& kind, const gfx::Rect& beside) {
    const std::optional<Tile> plot = chosen_plot(hud);
    const Tower tower{.owner = hud.battle.seat(), .kind = &kind, .tile = plot.value_or(kNowhere)};
    if (plot && last_widget_is_lit(hud.ui, id)) hud.hand.preview = tower;
    if (!hud.ui.wants_tooltip()) return;
    ui::Tooltip tip = shop_tip(hud.words, hud.battle.view(), tower);
    if (plot || !hud.battle.me().mastery.may_build(kind)) {
        hud.explain(std::move(tip), build_command(tower.tile, kind.id()), beside);
    } else {
        ui::tooltip(hud.ui, std::move(tip));
    }
}

bool draw_ware(Hud& hud, std::string_view id, const gfx::Rect& place, Placing ware, ui::Key key) {
    constexpr float kNarrowestWithCoin = 62;
    const std::uint32_t price =
        ware.kind != nullptr ? ware.kind->tiers(0).cost() : hud.battle.view().content().building().wall_cost();
    const bool locked = ware.kind != nullptr ? !hud.battle.me().mastery.may_build(*ware.kind)
                                             : hud.battle.view().setting.terms.no_walls;
    const bool clicked =
        ui::card(hud.ui, id, place,
                 {.picture = ware.kind != nullptr ? &hud.pictures.icon(*ware.kind, 2) : &hud.pictures.icon("wall"),
                  .caption = locked ? "" : hud.words.number(price),
                  .caption_icon = place.width >= kNarrowestWithCoin && !locked ? &hud.pictures.icon("gold") : nullptr,
                  .dimmed = locked || !can_pay(hud, price),
                  .selected = hud.hand.tool == Tool{ware},
                  .hotkey = key});
    if (locked) {
        hud.ui.batch().fill(gfx::inset(place, 4), gfx::faded(gfx::kInk, 0.55F));
        hud.ui.batch().fit(hud.ui.sprite("lock"),
                           gfx::around(gfx::centre(place), gfx::both(hud.layout.between(20, 28))));
    }
    return clicked;
}

void take_wall(Hud& hud) {
    if (hud.battle.view().setting.terms.no_walls) {
        hud.battle.order(wall_command({}));  // which says why not
    } else {
        hud.hand.take(Placing{});
    }
}

}  // namespace

void draw_shop(Hud& hud) {
    const float gap = hud.layout.narrow() ? 2 : hud.layout.between(4, 7);
    const Paging paging = shop_page(hud);
    gfx::Rect rest = hud.layout.shop;
    const gfx::Rect pager = paging.pages() > 1 ? gfx::cut_right(rest, hud.layout.between(26, 34), gap) : gfx::Rect{};
    const float width = (rest.width + gap) / static_cast<float>(paging.per_page + 1) - gap;
    const std::size_t unused = paging.per_page - std::min(paging.per_page, paging.entries);
    rest = gfx::inset(rest, (width + gap) * static_cast<float>(unused) / 2, 0);
    hud.ui.block(rest);
    for (std::size_t index = 0; index < paging.shown(); ++index) {
        const pb::TowerKind& kind = tower_on(hud, paging, index);
        const std::string id = "shop." + kind.id();
        const gfx::Rect place = gfx::cut_left(rest, width, gap);
        if (draw_ware(hud, id, place, Placing{&kind}, hud.ui.key(keys::kTowers[index]))) buy_tower(hud, kind);
        explain_tower(hud, id, kind, place);
        // A card's picture cannot be tinted, and the tint may be all that tells two towers apart.
        if (const std::string& tint = kind.look().tint(); !tint.empty()) {
            hud.ui.batch().disc({gfx::right(place) - 12, place.top + 12}, {5, 5}, gfx::written_color(tint));
        }
    }
    const gfx::Rect wall = gfx::cut_right(rest, width);
    if (draw_ware(hud, "shop_wall", wall, Placing{}, hud.ui.key(keys::kWall))) take_wall(hud);
    if (hud.ui.wants_tooltip()) ui::tooltip(hud.ui, wall_tip(hud.words, hud.battle.view()));
    if (paging.pages() > 1) draw_shop_pager(hud, paging, pager);
}

void draw_plot_ring(Hud& hud) {
    const std::optional<Tile> plot = chosen_plot(hud);
    if (!plot) return;
    ui::Ui& ui = hud.ui;
    const HudLayout& layout = hud.layout;
    const float reach = layout.between(60, 76);
    const float radius = layout.between(21, 26);
    const float room = reach + radius + 14;
    const gfx::Rect inside = gfx::inset(layout.between_bars, room - layout.margin, room);
    const gfx::Vec wanted = hud.camera.to_screen(centre(*plot), 30);
    gfx::Vec middle{
        std::clamp(wanted.x, inside.left, gfx::right(inside)),
        std::clamp(wanted.y, inside.top - layout.between(10, 30), gfx::bottom(inside) - layout.between(12, 0))};
    const gfx::Rect& chat = layout.chat;
    if (hud.battle.party().has_chat() && chat.intersects(gfx::around(middle, {2 * room, 2 * room}))) {
        middle.x = gfx::right(chat) + room;
    }
    hud.plot_ring = gfx::around(middle, gfx::both(2 * (reach + radius)));
    ui.batch().ring(middle, {reach, reach}, 6, gfx::faded(gfx::kInk, 0.7F));
    ui.batch().ring(middle, {reach, reach}, 2.5F, gfx::kGold);
    hud.caption(middle + gfx::Vec{0, room}, ley_bonus(hud.words, hud.battle.view(), *plot), ui::kDeepTeal);

    const Paging paging = shop_page(hud);
    if (paging.pages() > 1 &&
        hud.turns_page("ring_more", middle - gfx::Vec{0, 14}, paging, "hud.more_towers", keys::kMoreTowers)) {
        hud.pages.towers = paging.next();
    }
    std::vector<const pb::TowerKind*> kinds;
    for (std::size_t index = 0; index < paging.shown(); ++index) {
        const pb::TowerKind& kind = tower_on(hud, paging, index);
        if (hud.battle.me().mastery.may_build(kind)) kinds.push_back(&kind);
    }
    const float step = gfx::kTau / static_cast<float>(std::max<std::size_t>(1, kinds.size()));
    float angle = -gfx::kTau / 4 - (kinds.size() % 2 == 0 ? step / 2 : 0);
    for (const pb::TowerKind* offered : kinds) {
        const pb::TowerKind& kind = *offered;
        const std::string id = "ring." + kind.id();
        const gfx::Vec at = middle + gfx::direction(std::exchange(angle, angle + step)) * reach;
        const std::uint32_t price = kind.tiers(0).cost();
        const bool affordable = can_pay(hud, price);
        if (ui::round_button(ui, id, at, radius, {.color = affordable ? ui::kBlue : ui::kGrey})) buy_tower(hud, kind);
        explain_tower(hud, id, kind, gfx::around(middle, {2 * room, 2 * room}));
        ui.batch().fit(hud.pictures.icon(kind, 2), gfx::around(at - gfx::Vec{0, 5}, gfx::Vec{2.08F, 2.08F} * radius),
                       affordable ? gfx::written_color(kind.look().tint()) : ui::kMuted);
        ui::icon_label(ui, gfx::around(at + gfx::Vec{0, radius}, {60, 18}), &hud.pictures.icon("gold"),
                       hud.words.number(price),
                       {gfx::Font::Number, 16, affordable ? ui::kPaleGold : ui::kBad, gfx::Align::Centre, 2.2F});
    }
}

}  // namespace leyline::arcanum::front
