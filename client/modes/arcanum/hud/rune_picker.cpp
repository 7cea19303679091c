#include "client/modes/arcanum/hud/hud.hpp"
#include "client/modes/arcanum/hud/rune_wording.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr int kPickerColumns = 4;

bool makes_new_synergy(const Catalog& catalog, const Tower& before, const Tower& after) {
    const auto had = synergies_of(catalog, before.runes);
    return std::ranges::any_of(synergies_of(catalog, after.runes),
                               [&](const pb::Synergy* synergy) { return std::ranges::count(had, synergy) == 0; });
}

// Returns whether it was inscribed.
bool draw_rune_choice(Hud& hud, const Tower& tower, const pb::Rune& rune, gfx::Rect cell, const gfx::Rect& picker) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    const int slot = *hud.hand.rune_slot;
    const pb::Command inscribe = inscribe_command(tower.tile, slot, rune.id());
    const pb::Refusal refusal = hud.battle.refusal(inscribe);
    const bool usable = refusal == pb::REFUSAL_NONE || refusal == pb::REFUSAL_NOT_ENOUGH_GOLD;
    Tower inscribed = tower;
    inscribed.runes[slot] = &rune;

    const std::string id = "rune." + rune.id();
    const gfx::Vec at = gfx::centre(gfx::cut_top(cell, cell.height - 18));
    const bool chosen = ui::round_button(
        ui, id, at, hud.layout.between(18, 19),
        {.portrait = &hud.pictures.icon(rune), .cooldown = usable ? 0.F : 1.F, .second_press = ui::SecondPress::Never});
    if (usable && ui.memory(id).glow > 0.5F) hud.hand.preview = inscribed;
    if (ui.wants_tooltip()) {
        ui::Tooltip tip = usable ? tower_tip(hud.words, view, inscribed, &tower) : ui::Tooltip{};
        std::string text = rune_effects(hud.words, view.content(), rune, bearer_of(*tower.kind), slot);
        append(text, "\n", tip.text);
        tip.text = text;
        tip.title = hud.words.name("rune", rune.id());
        hud.explain(std::move(tip), inscribe, picker);
    }
    if (refusal == pb::REFUSAL_RUNE_LOCKED) ui.batch().fit(ui.sprite("lock"), gfx::around(at, {20, 20}));
    if (refusal == pb::REFUSAL_RUNE_REPEATED) ui.batch().fit(ui.sprite("check"), gfx::around(at, {22, 22}));
    if (usable && makes_new_synergy(*view.catalog, tower, inscribed)) {
        ui.batch().fit(ui.sprite("star"), gfx::around(at + gfx::Vec{16, -15}, {20, 20}));
    }
    ui::label(ui, gfx::cut_top(cell, 14), hud.words.name("rune", rune.id()),
              in_color(ui.body(13, gfx::Align::Centre), usable ? gfx::kParchment : ui::kMuted));
    return chosen && hud.battle.order(inscribe);
}

}  // namespace

void draw_rune_picker(Hud& hud, const Tower& tower) {
    ui::Ui& ui = hud.ui;
    const HudLayout& layout = hud.layout;
    const pb::Content& content = hud.battle.view().content();
    const int rows = (content.runes_size() + kPickerColumns - 1) / kPickerColumns;
    const float row_height = layout.between(59, 64);
    const float height = row_height * static_cast<float>(rows) + 66;
    const bool panel_at_left = hud.side_panel.left < 286;
    gfx::Rect place{panel_at_left ? gfx::right(hud.side_panel) + 10 : hud.side_panel.left - 286, 0, 276,
                    std::min(height, layout.between_bars.height)};
    place.top = gfx::bottom(layout.between_bars) - place.height;
    gfx::Rect rest =
        layout.compact() ? hud.open_side_panel(height, ui::Skin::Navy) : ui::panel(ui, place, ui::Skin::Navy, 0);
    bool done = layout.compact() && hud.close_side_panel();
    if (layout.compact()) place = hud.side_panel;

    gfx::Rect title = gfx::inset(gfx::cut_top(rest, 30), layout.compact() ? 12 : 6, 0);
    ui::icon_label(ui, gfx::cut_right(title, 56), &hud.pictures.icon("gold"),
                   hud.words.number(content.building().rune_cost()), ui.number(18, gfx::Align::Right));
    ui::label(ui, title, hud.words(*hud.hand.rune_slot == 0 ? "runes.primary" : "runes.secondary"),
              ui.heading(18, gfx::Align::Left));
    ui::icon_label(ui, gfx::cut_bottom(rest, 24), &ui.sprite("star"), hud.words("runes.makes_synergy"),
                   in_color(ui.body(13, gfx::Align::Centre), ui::kMuted));
    ui::list(ui, "runes", rest, rows, row_height, [&](std::size_t row, gfx::Rect line) {
        const float width = line.width / kPickerColumns;
        const int first = static_cast<int>(row) * kPickerColumns;
        for (int index = first; index < std::min(content.runes_size(), first + kPickerColumns); ++index) {
            done |= draw_rune_choice(hud, tower, content.runes(index), gfx::cut_left(line, width), place);
        }
    });
    if (done) hud.hand.rune_slot.reset();
}

}  // namespace leyline::arcanum::front
