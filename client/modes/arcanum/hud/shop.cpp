#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {
namespace {

// No ley line or Chapel reaches this far off the map, so a tower here has its plain figures.
constexpr Tile kNowhere{-100, -100};

ui::Key tower_key(const ui::Ui& ui, std::size_t place) {
    return place < keys::kTowers.size() ? ui.key(keys::kTowers[place]) : ui::Key::Unknown;
}

std::optional<Tile> chosen_plot(const Hud& hud) {
    return hud.hand.selected && is_free_plot(hud.battle.view(), *hud.hand.selected) ? hud.hand.selected : std::nullopt;
}

bool can_pay(const Hud& hud, std::uint32_t price) { return std::cmp_greater_equal(hud.battle.me().purse.gold, price); }

bool last_widget_is_lit(ui::Ui& ui, std::string_view id) { return ui.memory(id).glow > 0.5F; }

// With a plot chosen the tower goes there at once; otherwise it is taken in hand.
void buy_tower(Hud& hud, const pb::TowerKind& kind) {
    if (const std::optional<Tile> plot = chosen_plot(hud)) {
        if (hud.battle.order(build_command(*plot, kind.id()))) hud.hand = {};
    } else {
        hud.hand.take(Placing{&kind});
    }
}

void explain_tower(Hud& hud, std::string_view id, const pb::TowerKind& kind, const gfx::Rect& beside) {
    const std::optional<Tile> plot = chosen_plot(hud);
    const Tower tower{.kind = &kind, .tile = plot.value_or(kNowhere)};
    if (plot && last_widget_is_lit(hud.ui, id)) hud.hand.preview = tower;
    if (!hud.ui.wants_tooltip()) return;
    ui::Tooltip tip = shop_tip(hud.words, hud.battle.view(), tower);
    if (plot) {
        hud.explain(std::move(tip), build_command(*plot, kind.id()), beside);
    } else {
        ui::tooltip(hud.ui, std::move(tip));
    }
}

bool draw_ware(Hud& hud, std::string_view id, const gfx::Rect& place, Placing ware, ui::Key key) {
    constexpr float kNarrowestWithCoin = 62;
    const std::uint32_t price =
        ware.kind != nullptr ? ware.kind->tiers(0).cost() : hud.battle.view().content().building().wall_cost();
    return ui::card(hud.ui, id, place,
                    {.picture = ware.kind != nullptr ? &hud.pictures.icon(*ware.kind, 2) : &hud.pictures.icon("wall"),
                     .caption = hud.words.number(price),
                     .caption_icon = place.width >= kNarrowestWithCoin ? &hud.pictures.icon("gold") : nullptr,
                     .dimmed = !can_pay(hud, price),
                     .selected = hud.hand.tool == Tool{ware},
                     .hotkey = key});
}

}  // namespace

void draw_shop(Hud& hud) {
    const float gap = hud.layout.between(4, 7);
    const auto& kinds = hud.battle.view().content().towers();
    gfx::Rect rest = hud.layout.shop;
    hud.ui.block(rest);
    const float width = (rest.width + gap) / static_cast<float>(kinds.size() + 1) - gap;
    std::size_t index = 0;
    for (const pb::TowerKind& kind : kinds) {
        const std::string id = "shop." + kind.id();
        const gfx::Rect place = gfx::cut_left(rest, width, gap);
        if (draw_ware(hud, id, place, Placing{&kind}, tower_key(hud.ui, index++))) buy_tower(hud, kind);
        explain_tower(hud, id, kind, place);
    }
    if (draw_ware(hud, "shop_wall", rest, Placing{}, hud.ui.key(keys::kWall))) hud.hand.take(Placing{});
    if (hud.ui.wants_tooltip()) ui::tooltip(hud.ui, wall_tip(hud.words, hud.battle.view()));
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
    ui.batch().ring(middle, {reach, reach}, 6, gfx::faded(gfx::kInk, 0.7F));
    ui.batch().ring(middle, {reach, reach}, 2.5F, gfx::kGold);
    hud.caption(middle + gfx::Vec{0, room}, ley_bonus(hud.words, hud.battle.view(), *plot), ui::kDeepTeal);

    const auto& kinds = hud.battle.view().content().towers();
    const float step = gfx::kTau / static_cast<float>(kinds.size());
    float angle = -gfx::kTau / 4 - step / 2;
    for (const pb::TowerKind& kind : kinds) {
        const std::string id = "ring." + kind.id();
        const gfx::Vec at = middle + gfx::direction(std::exchange(angle, angle + step)) * reach;
        const std::uint32_t price = kind.tiers(0).cost();
        const bool affordable = can_pay(hud, price);
        if (ui::round_button(ui, id, at, radius, {.color = affordable ? ui::kBlue : ui::kGrey})) buy_tower(hud, kind);
        explain_tower(hud, id, kind, gfx::around(middle, {2 * room, 2 * room}));
        ui.batch().fit(hud.pictures.icon(kind, 2), gfx::around(at - gfx::Vec{0, 5}, gfx::Vec{2.08F, 2.08F} * radius),
                       affordable ? gfx::kWhite : ui::kMuted);
        ui::icon_label(ui, gfx::around(at + gfx::Vec{0, radius}, {60, 18}), &hud.pictures.icon("gold"),
                       hud.words.number(price),
                       {gfx::Font::Number, 16, affordable ? ui::kPaleGold : ui::kBad, gfx::Align::Centre, 2.2F});
    }
}

}  // namespace leyline::arcanum::front
