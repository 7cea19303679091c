#include "client/modes/arcanum/battle/hud.hpp"
#include "client/screens/client_mode.hpp"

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
    const std::uint32_t price =
        ware.kind != nullptr ? ware.kind->tiers(0).cost() : hud.battle.view().content().building().wall_cost();
    return ui::card(hud.ui, id, place,
                    {.picture = ware.kind != nullptr ? &hud.pictures.icon(*ware.kind, 2) : &hud.pictures.icon("wall"),
                     .caption = hud.words.number(price),
                     .caption_icon = &hud.pictures.icon("gold"),
                     .dimmed = !can_pay(hud, price),
                     .selected = hud.hand.tool == Tool{ware},
                     .hotkey = key});
}

// A line of text on a plate that takes no clicks, kept on the screen.
void draw_caption(ui::Ui& ui, gfx::Vec middle, std::string_view text, gfx::Color face) {
    if (text.empty()) return;
    ui.set_skin(ui::Skin::Navy);
    const gfx::TextStyle style = ui.body(16, gfx::Align::Centre);
    gfx::Rect place = gfx::around(middle, {ui.typesetter().measure(text, style).x + 24, 28});
    place.left = std::max(4.F, std::min(place.left, ui.canvas().width - place.width - 4));
    ui::draw_plate(ui, place, face);
    ui::label(ui, place, text, style);
}

std::string_view tool_hint_key(const Tool& tool) {
    if (const auto* placing = std::get_if<Placing>(&tool)) return placing->kind != nullptr ? "hint.tower" : "hint.wall";
    if (tool == Tool{Pinging{}}) return "hint.ping";
    return std::holds_alternative<Aiming>(tool) ? "hint.spell" : "hint.walk";
}

}  // namespace

void draw_shop(Hud& hud) {
    constexpr float kGap = 7;
    const auto& kinds = hud.battle.view().content().towers();
    gfx::Rect rest = shop_place(hud.ui.canvas());
    hud.ui.block(rest);
    const float width = (rest.width + kGap) / static_cast<float>(kinds.size() + 1) - kGap;
    std::size_t index = 0;
    for (const pb::TowerKind& kind : kinds) {
        const std::string id = "shop." + kind.id();
        const gfx::Rect place = gfx::cut_left(rest, width, kGap);
        if (draw_ware(hud, id, place, Placing{&kind}, tower_key(hud.ui, index++))) buy_tower(hud, kind);
        explain_tower(hud, id, kind, place);
    }
    if (draw_ware(hud, "shop_wall", rest, Placing{}, hud.ui.key(keys::kWall))) hud.hand.take(Placing{});
    if (hud.ui.wants_tooltip()) ui::tooltip(hud.ui, wall_tip(hud.words, hud.battle.view()));
}

void draw_plot_ring(Hud& hud) {
    const std::optional<Tile> plot = chosen_plot(hud);
    if (!plot) return;
    constexpr float kReach = 76;
    constexpr float kRoom = kReach + 40;
    ui::Ui& ui = hud.ui;
    const gfx::Rect inside = gfx::inset(clear_of_hud(ui.canvas()), kRoom - kMargin, kRoom);
    const gfx::Vec wanted = hud.camera.to_screen(centre(*plot), 30);
    gfx::Vec middle{std::clamp(wanted.x, inside.left, gfx::right(inside)),
                    std::clamp(wanted.y, inside.top - 30, gfx::bottom(inside))};
    const gfx::Rect chat = client::chat_button_place();
    if (hud.battle.has_chat() && chat.intersects(gfx::around(middle, {2 * kRoom, 2 * kRoom}))) {
        middle.x = gfx::right(chat) + kRoom;
    }
    ui.batch().ring(middle, {kReach, kReach}, 6, gfx::faded(gfx::kInk, 0.7F));
    ui.batch().ring(middle, {kReach, kReach}, 2.5F, gfx::kGold);
    draw_caption(ui, middle + gfx::Vec{0, kRoom}, ley_bonus(hud.words, hud.battle.view(), *plot), ui::kDeepTeal);

    const auto& kinds = hud.battle.view().content().towers();
    const float step = gfx::kTau / static_cast<float>(kinds.size());
    float angle = -gfx::kTau / 4 - step / 2;
    for (const pb::TowerKind& kind : kinds) {
        const std::string id = "ring." + kind.id();
        const gfx::Vec at = middle + gfx::direction(std::exchange(angle, angle + step)) * kReach;
        const std::uint32_t price = kind.tiers(0).cost();
        const bool affordable = can_pay(hud, price);
        if (ui::round_button(ui, id, at, 26, {.color = affordable ? ui::kBlue : ui::kGrey})) buy_tower(hud, kind);
        explain_tower(hud, id, kind, gfx::around(middle, {2 * kRoom, 2 * kRoom}));
        ui.batch().fit(hud.pictures.icon(kind, 2), gfx::around(at - gfx::Vec{0, 5}, {54, 54}),
                       affordable ? gfx::kWhite : ui::kMuted);
        ui::icon_label(ui, gfx::around(at + gfx::Vec{0, 26}, {60, 18}), &hud.pictures.icon("gold"),
                       hud.words.number(price),
                       {gfx::Font::Number, 16, affordable ? ui::kPaleGold : ui::kBad, gfx::Align::Centre, 2.2F});
    }
}

void draw_tool_hints(Hud& hud, const std::optional<Target>& target) {
    if (!hud.hand.holds_tool()) return;
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    if (const auto order = target ? tool_command(hud.hand, view, hud.battle.seat(), *target) : std::nullopt) {
        const pb::Command& command = *order;
        const Point place = command.has_build() ? centre(to_tile(command.build().tile())) : target->ground;
        gfx::Vec at = hud.camera.to_screen(place) + gfx::Vec{0, 46};
        if (const pb::Refusal refusal = hud.battle.refusal(command); refusal != pb::REFUSAL_NONE) {
            draw_caption(ui, at, hud.words(refusal), ui::kRed);
            at.y += 30;
        }
        if (command.has_build() && is_free_plot(view, tile_at(place))) {
            draw_caption(ui, at, ley_bonus(hud.words, view, tile_at(place)), ui::kDeepTeal);
        }
    }
    // Over the Archmage's bar, where it hides no plot.
    gfx::Rect strip{112, ui.canvas().height - 148, kHeroBarWidth - 112, 30};
    const gfx::Vec cancel = gfx::centre(gfx::cut_right(strip, 30, 4));
    ui::draw_plate(ui, strip, gfx::rgb(0x2c3458));
    ui.set_skin(ui::Skin::Navy);
    ui::label(ui, gfx::inset(strip, 8, 0), hud.words(tool_hint_key(hud.hand.tool)), ui.body(16, gfx::Align::Centre));
    if (ui::round_button(ui, "cancel", cancel, 14, {.icon = &ui.sprite("close"), .color = ui::kRed})) hud.hand.cancel();
    if (ui.wants_tooltip()) ui::tooltip(ui, {.text = hud.words("hint.cancel")});
}

}  // namespace leyline::arcanum::front
