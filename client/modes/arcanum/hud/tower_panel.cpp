#include <fmt/format.h>

#include "client/modes/arcanum/hud/hud.hpp"
#include "client/modes/arcanum/hud/rune_wording.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::arcanum::front {
namespace {

// The parchment with its title and close button. Returns the room that is left.
gfx::Rect open_panel(Hud& hud, float height, std::string_view title) {
    ui::Ui& ui = hud.ui;
    gfx::Rect rest = hud.open_side_panel(height, ui::Skin::Parchment);
    ui::label(ui, gfx::inset(gfx::cut_top(rest, hud.layout.between(22, 26)), 8, 0), title, ui.heading(20));
    if (hud.close_side_panel()) hud.hand = {};
    return rest;
}

void draw_sell_button(Hud& hud, const gfx::Rect& place, Tile tile, int gold) {
    const ui::Button look{.label = hud.words("panel.sell"),
                          .color = ui::kRed,
                          .price = hud.words.added(gold),
                          .enabled = hud.battle.allows(sell_command(tile)),
                          .hotkey = hud.ui.key(keys::kSell)};
    if (ui::button(hud.ui, "sell", place, look) && hud.battle.order(sell_command(tile))) hud.hand = {};
}

// It cuts its room off `row`, or if the layout is compact takes the panel's corner. It stays when there is nothing to
// undo, so that a late click cannot land on Sell.
void draw_undo_button(Hud& hud, gfx::Rect& row, Tile tile, int gold) {
    ui::Ui& ui = hud.ui;
    const pb::Command undo = undo_command(tile);
    const bool allowed = hud.battle.allows(undo);
    const bool pressed =
        hud.layout.compact()
            ? ui::round_button(ui, "undo", gfx::corner(hud.side_panel) + gfx::Vec{9, 9}, 12,
                               {.icon = &ui.sprite("undo"), .enabled = allowed, .second_press = ui::SecondPress::Never})
            : ui::button(ui, "undo", gfx::cut_left(row, 88, 5),
                         {.label = hud.words("panel.undo"),
                          .enabled = allowed,
                          .hotkey = ui.key(keys::kUndo),
                          .second_press = ui::SecondPress::Never});
    if ((pressed || ui.hotkey(ui.key(keys::kUndo))) && hud.battle.order(undo)) hud.hand.rune_slot.reset();
    if (!hud.ui.wants_tooltip()) return;
    hud.explain({.title = hud.words("panel.undo"),
                 .text = hud.words("panel.undo_tip"),
                 .note = allowed ? hud.words("panel.undo_gold", {{"gold", gold}}) : ""},
                undo);
}

void draw_refunds(Hud& hud, gfx::Rect row, Tile tile, int undone, int sold) {
    draw_undo_button(hud, row, tile, undone);
    draw_sell_button(hud, row, tile, sold);
}

void draw_specialisation(Hud& hud, const gfx::Rect& place, const Tower& tower, const pb::Specialisation& offered) {
    ui::Ui& ui = hud.ui;
    const pb::Command command = specialise_command(tower.tile, offered.id());
    const bool locked = !hud.battle.me().mastery.may_choose(offered);
    Tower after = tower;
    after.specialisation = &offered;
    const std::string id = "specialise." + offered.id();
    const ui::Response response =
        ui.interact(id, place, {.enabled = hud.battle.owns(tower.owner), .second_press = ui::SecondPress::Never});
    if (response.clicked) hud.battle.order(command);
    if (response.glow > 0.5F) hud.hand.preview = after;
    if (ui.wants_tooltip()) {
        ui::Tooltip tip = tower_tip(hud.words, hud.battle.view(), after, &tower);
        if (std::string about = hud.words.about("specialisation", offered.id()); !about.empty())
            tip.text = std::move(about);
        hud.explain(std::move(tip), command, hud.side_panel);
    }
    const bool allowed = hud.battle.allows(command);
    ui::draw_plate(ui, place, allowed ? gfx::rgb(0x553a8c) : ui::kGrey, response.glow);
    gfx::Rect rest = gfx::inset(place, 6, 1);
    ui.batch().fit(hud.pictures.icon(after), gfx::cut_left(rest, rest.height, 4), locked ? ui::kMuted : gfx::kWhite);
    ui::icon_label(ui, gfx::cut_right(rest, locked ? 24 : 56, 2),
                   locked ? &ui.sprite("lock") : &hud.pictures.icon("gold"),
                   locked ? "" : hud.words.number(offered.tier().cost()),
                   {gfx::Font::Number, 16, allowed ? ui::kPaleGold : ui::kBad, gfx::Align::Right});
    ui::label(ui, rest, tower_name(hud.words, after), {gfx::Font::Heading, 16, locked ? ui::kMuted : gfx::kParchment});
}

void draw_rally(Hud& hud, gfx::Rect line, const Tower& tower) {
    const bool own = hud.battle.owns(tower.owner);
    const ui::RoundButton clear{.icon = &hud.ui.sprite("close"), .enabled = own && tower.rally.has_value()};
    if (ui::round_button(hud.ui, "rally_clear", gfx::centre(gfx::cut_right(line, 30, 2)), 11, clear))
        hud.battle.order(rally_command(tower.tile, std::nullopt));
    if (hud.ui.wants_tooltip()) ui::tooltip(hud.ui, {.text = hud.words("panel.rally_clear")});
    const ui::Button look{
        .label = hud.words("panel.rally"), .icon = &hud.pictures.icon("symbol/rally"), .enabled = own};
    const bool pressed = ui::button(hud.ui, "rally", gfx::inset(line, 2, 0), look);
    if (hud.ui.wants_tooltip()) ui::tooltip(hud.ui, {.text = hud.with_key("panel.rally_tip", keys::kRally)});
    if (pressed || (own && hud.ui.hotkey(hud.ui.key(keys::kRally)))) hud.hand.take(Rallying{tower.tile});
}

void draw_tally(Hud& hud, gfx::Rect line, const Tower& tower) {
    ui::Ui& ui = hud.ui;
    ui::hover_area(ui, "tally", line);
    if (ui.wants_tooltip()) ui::tooltip(ui, {.text = hud.words("panel.tally_tip")});
    const gfx::TextStyle style = in_color(ui.body(15), ui::kRubric);
    ui::label(ui, gfx::cut_left(line, line.width * 0.58F),
              hud.words("panel.dealt", {{"value", hud.words.number(static_cast<double>(tower.damage))}}), style);
    ui::label(ui, line, hud.words("panel.kills", {{"value", hud.words.number(tower.kills)}}),
              in_color(ui.body(15, gfx::Align::Right), ui::kRubric));
}

void draw_upgrade_button(Hud& hud, const gfx::Rect& place, const Tower& tower) {
    const pb::Command upgrade = upgrade_command(tower.tile);
    const bool top = tower.tier >= hud.battle.view().setting.terms.top_tier.value_or(kTiers);
    const ui::Button look{.label = hud.words(top ? "panel.top_tier" : "panel.upgrade"),
                          .color = hud.battle.allows(upgrade) ? ui::kGreen : ui::kGrey,
                          .price = top ? "" : hud.words.number(upgrade_price(tower)),
                          .enabled = !top && hud.battle.owns(tower.owner),
                          .hotkey = top ? ui::Key::Unknown : hud.ui.key(keys::kUpgrade)};
    if (ui::button(hud.ui, "upgrade", place, look)) hud.battle.order(upgrade);
    if (top || hud.ui.memory("upgrade").glow == 0) return;
    Tower upgraded = tower;
    ++upgraded.tier;
    hud.hand.preview = upgraded;
    if (hud.ui.wants_tooltip())
        hud.explain(tower_tip(hud.words, hud.battle.view(), upgraded, &tower), upgrade, hud.side_panel);
}

void draw_targeting(Hud& hud, gfx::Rect line, const Tower& tower) {
    ui::Ui& ui = hud.ui;
    gfx::Rect buttons = gfx::cut_right(line, 4 * 30.F, 4);
    const std::string chosen = short_name(tower.targeting);
    ui::label(ui, gfx::cut_top(line, 14), hud.words("panel.target"), in_color(ui.body(13), ui::kRubric));
    ui::label(ui, line, hud.words.name("targeting", chosen), ui.body(16));
    for (int mode = 0; mode < pb::Targeting_ARRAYSIZE; ++mode) {
        const auto targeting = static_cast<pb::Targeting>(mode);
        const std::string id = short_name(targeting);
        const ui::RoundButton look{.icon = &hud.pictures.icon("symbol/" + id),
                                   .color = id == chosen ? gfx::kEmber : ui::kBlue,
                                   .selected = id == chosen};
        if (ui::round_button(ui, "target." + id, gfx::centre(gfx::cut_left(buttons, 30)), 12.5F, look)) {
            hud.battle.order(targeting_command(tower.tile, targeting));
        }
        if (ui.wants_tooltip()) {
            ui::tooltip(ui, {.title = hud.words.name("targeting", id),
                             .text = hud.words.about("targeting", id),
                             .note = hud.with_key("panel.target_key", keys::kTargeting)});
        }
    }
    if (ui.hotkey(ui.key(keys::kTargeting), ui::SecondPress::Always)) {
        const auto next = static_cast<pb::Targeting>((tower.targeting + 1) % pb::Targeting_ARRAYSIZE);
        hud.battle.order(targeting_command(tower.tile, next));
    }
}

ui::Tooltip slot_tip(const Hud& hud, const Tower& tower, int slot) {
    ui::Tooltip tip{.title = hud.words(slot == 0 ? "runes.primary" : "runes.secondary")};
    if (slot >= tower.tier) {
        tip.text = hud.words("runes.opens", {{"tier", roman(slot + 1)}});
    } else if (const pb::Rune* rune = tower.runes[slot]) {
        append(tip.title, ": ", hud.words.name("rune", rune->id()));
        tip.text = rune_effects(hud.words, hud.battle.view().content(), *rune, bearer_of(*tower.kind), slot);
        tip.note = hud.words("runes.replace");
    } else {
        tip.text = hud.words("runes.empty");
    }
    return tip;
}

// Goes to the first empty slot and then on through the others, with the keyboard in the picker.
void step_rune_slot(Hud& hud, const Tower& tower) {
    const auto first_empty = static_cast<int>(std::ranges::find(tower.runes, nullptr) - tower.runes.begin());
    hud.hand.rune_slot = (hud.hand.rune_slot ? *hud.hand.rune_slot + 1 : first_empty) % tower.tier;
    const auto& owned = hud.battle.me().mastery.runes;
    if (!owned.empty()) hud.ui.focus("rune." + owned.front()->id());
}

void draw_rune_slots(Hud& hud, gfx::Rect line, const Tower& tower) {
    ui::Ui& ui = hud.ui;
    gfx::Rect slots = gfx::cut_right(line, 124, 4);
    ui::draw_badge(ui, gfx::centre(gfx::cut_right(line, 22)), ui::key_badge(ui.key(keys::kInscribe)));
    ui::label(ui, line, hud.words("panel.runes"), ui.body(hud.layout.narrow() ? 14 : 17));
    for (int slot = 0; slot < kTiers; ++slot) {
        const float radius = slot == 0 ? hud.layout.between(16, 19) : hud.layout.between(14, 15);
        const pb::Rune* rune = tower.runes[slot];
        const bool open = slot < tower.tier;
        const ui::RoundButton look{.icon = rune != nullptr ? nullptr : &ui.sprite(open ? "plus" : "lock"),
                                   .portrait = rune != nullptr ? &hud.pictures.icon(*rune) : nullptr,
                                   .enabled = open,
                                   .selected = hud.hand.rune_slot == slot};
        const gfx::Vec at = gfx::centre(gfx::cut_left(slots, 2 * radius + 9));
        if (ui::round_button(ui, fmt::format("slot.{}", slot), at, radius, look) && hud.battle.owns(tower.owner)) {
            hud.hand.rune_slot = look.selected ? std::nullopt : std::optional{slot};
        }
        if (ui.wants_tooltip() && !hud.hand.rune_slot) ui::tooltip(ui, slot_tip(hud, tower, slot));
    }
}

std::string tower_status(const Hud& hud, const Tower& tower) {
    if (tower.sealed()) {
        return hud.words("panel.sealed", {{"seconds", std::ceil(hud.battle.seconds_until(tower.sealed_until))}});
    }
    if (tower.silenced()) return hud.words("panel.silenced");
    if (tower.drained()) return hud.words("panel.drained");
    return ley_bonus(hud.words, hud.battle.view(), tower.tile);
}

void draw_figures(Hud& hud, gfx::Rect place, const Tower& tower, const Rows& rows) {
    ui::Ui& ui = hud.ui;
    ui::hover_area(ui, "figures", place);
    if (ui.wants_tooltip()) ui::tooltip_at(ui, hud.side_panel, tower_tip(hud.words, hud.battle.view(), tower));
    const float height = place.height / static_cast<float>(rows.size());
    for (const ui::Tooltip::Row& row : rows) {
        draw_figure(ui, gfx::cut_top(place, height), row.name, row.value, hud.layout.narrow() ? 13 : 16,
                    row.color == ui::kGood ? gfx::rgb(0x1c6030) : ui::kSepia);
    }
}

// How many specialisations the panel offers.
int offers_for(const Board& board, const Tower& tower) {
    const bool may = tower.tier == kTiers && tower.specialisation == nullptr && !board.setting.terms.top_tier;
    return may ? tower.kind->specialisations_size() : 0;
}

float offer_pitch(const HudLayout& layout) { return layout.compact() ? 29 : 42; }

float purchases_height(const Hud& hud, const Tower& tower) {
    const int offers = std::min(2, offers_for(hud.battle.view(), tower));
    const float refunds = hud.layout.compact() ? 30 : 28;
    if (offers > 0) return refunds + 2 + offer_pitch(hud.layout) * static_cast<float>(offers);
    if (hud.layout.narrow()) return refunds + 32;
    return hud.layout.compact() ? refunds : refunds + 40;
}

void draw_purchases(Hud& hud, gfx::Rect rest, const Tower& tower) {
    const View& view = hud.battle.view();
    const int offers = offers_for(view, tower);
    gfx::Rect row = gfx::cut_bottom(rest, hud.layout.compact() ? 30 : 28, offers > 0 || hud.layout.narrow() ? 2 : 6);
    if (offers > 0) {
        ui::list(hud.ui, "specialisations", rest, offers, offer_pitch(hud.layout),
                 [&](std::size_t index, gfx::Rect line) {
                     draw_specialisation(hud, gfx::cut_top(line, line.height - 4), tower,
                                         tower.kind->specialisations(static_cast<int>(index)));
                 });
    } else {
        const bool beside = hud.layout.compact() && !hud.layout.narrow();
        draw_upgrade_button(hud, beside ? gfx::cut_left(row, row.width / 2, 5) : rest, tower);
    }
    draw_refunds(hud, row, tower.tile, tower.undo_gold.value_or(0), refund(view, tower));
}

// `preview` is what was hovered in the frame before.
void draw_for_tower(Hud& hud, const Tower& tower, const std::optional<Tower>& preview) {
    const float narrowest_text = hud.layout.narrow() ? 186 : 226;
    ui::Ui& ui = hud.ui;
    const HudLayout& layout = hud.layout;
    const View& view = hud.battle.view();
    Rows rows = tower_summary(hud.words, view, tower);
    if (preview && preview->id == tower.id) rows = compared(rows, tower_summary(hud.words, view, *preview));
    std::string synergies;
    for (const pb::Synergy* synergy : synergies_of(*view.catalog, tower.runes)) {
        append(synergies, " · ", hud.words.name("synergy", synergy->id()));
    }
    const std::string status = tower_status(hud, tower);
    const gfx::TextStyle teal{gfx::Font::Heading, 14, ui::kDeepTeal, gfx::Align::Centre};
    const float status_height = status.empty() ? 0 : 18;
    const float divider_height = layout.compact() ? 0 : 12;
    const float figures_height = layout.between(17, 21) * static_cast<float>(rows.size());
    const float gap = layout.between(0, 6);
    const float targeting_height = bearer_of(*tower.kind) == Bearer::Attacker ? layout.between(31, 36) : 0;
    const float runes_height = layout.between(36, 44);
    const float synergies_height = synergies.empty() ? 0 : ui::paragraph_height(ui, narrowest_text, synergies, teal);
    const float tally_height = layout.between(17, 21);
    const float rally_height = tower.role() == pb::ROLE_SUMMON ? 30 : 0;
    const float height = status_height + divider_height + figures_height + tally_height + gap + targeting_height +
                         rally_height + runes_height + synergies_height;
    const float frame = layout.compact() ? layout.between(43, 59) : 59;
    gfx::Rect inside = open_panel(hud, height + frame + purchases_height(hud, tower), tower_name(hud.words, tower));
    const gfx::Rect purchases = gfx::cut_bottom(inside, purchases_height(hud, tower), 4);
    // What can be clicked comes first then.
    const bool scrolls = height > inside.height + 1;
    ui::scroll(ui, "tower", inside, height, [&](gfx::Rect rest) {
        ui::label(ui, gfx::cut_top(rest, status_height), status, teal);
        if (divider_height > 0) ui::draw_divider(ui, gfx::cut_top(rest, divider_height));
        const auto tell = [&] {
            draw_figures(hud, gfx::cut_top(rest, figures_height), tower, rows);
            draw_tally(hud, gfx::cut_top(rest, tally_height, gap), tower);
        };
        if (!scrolls) tell();
        if (targeting_height > 0) draw_targeting(hud, gfx::cut_top(rest, targeting_height - 2, 2), tower);
        if (rally_height > 0) draw_rally(hud, gfx::cut_top(rest, rally_height - 4, 4), tower);
        draw_rune_slots(hud, gfx::cut_top(rest, runes_height), tower);
        ui::paragraph(ui, gfx::cut_top(rest, synergies_height), synergies, teal);
        if (scrolls) tell();
    });
    draw_purchases(hud, purchases, tower);
}

void draw_for_wall(Hud& hud, const Wall& wall) {
    const View& view = hud.battle.view();
    gfx::Rect rest = open_panel(hud, hud.layout.between(112, 128), hud.words("wall.name"));
    ui::draw_divider(hud.ui, gfx::cut_top(rest, 12));
    const double whole = view.content().building().wall_health();
    ui::bar(hud.ui, gfx::cut_top(rest, 20, 10), static_cast<float>(wall.health / whole), gfx::kGold,
            fmt::format("{} / {}", hud.words.number(std::ceil(wall.health)), hud.words.number(whole)));
    draw_refunds(hud, rest, wall.tile, static_cast<int>(view.content().building().wall_cost()), refund(view, wall));
}

}  // namespace

void draw_tower_panel(Hud& hud) {
    const std::optional<Tower> preview = std::exchange(hud.hand.preview, {});
    if (!hud.hand.selected) return;
    const View& view = hud.battle.view();
    if (const Tower* tower = on_tile(view.towers, *hud.hand.selected)) {
        if (hud.battle.owns(tower->owner) && hud.ui.hotkey(hud.ui.key(keys::kInscribe), ui::SecondPress::Always))
            step_rune_slot(hud, *tower);
        const bool picking = hud.hand.rune_slot.has_value();
        if (!picking || !hud.layout.compact()) draw_for_tower(hud, *tower, preview);
        if (picking && hud.hand.rune_slot) draw_rune_picker(hud, *tower);
    } else if (const Wall* wall = on_tile(view.walls, *hud.hand.selected)) {
        draw_for_wall(hud, *wall);
    } else if (!is_free_plot(view, *hud.hand.selected)) {
        hud.hand = {};  // the wall has fallen
    }
}

}  // namespace leyline::arcanum::front
