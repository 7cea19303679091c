#include "client/modes/arcanum/hud/hud.hpp"

#include <fmt/format.h>

namespace leyline::arcanum::front {

std::string Hud::with_key(std::string_view entry, const ui::Control& control) const {
    return words(entry, {{"key", words.key(ui.key(control))}});
}

std::string Hud::player_name(Seat seat) const {
    return battle.party().name_of(seat).value_or(words("party.player", {{"number", seat.value + 1}}));
}

void Hud::explain(ui::Tooltip tip, const pb::Command& command, std::optional<gfx::Rect> beside) const {
    if (const pb::Refusal refusal = battle.refusal(command); refusal != pb::REFUSAL_NONE) {
        append(tip.text, "\n", tip.note);
        tip.note = words(refusal);
        tip.note_color = ui::kBad;
    }
    if (ui.wants_tooltip()) ui::tooltip_at(ui, beside.value_or(ui.last_widget()), std::move(tip));
}

void Hud::caption(gfx::Vec middle, std::string_view text, gfx::Color face) const {
    if (text.empty()) return;
    ui.set_skin(ui::Skin::Navy);
    const gfx::TextStyle style = ui.body(16, gfx::Align::Centre);
    gfx::Rect place = gfx::around(middle, {ui.typesetter().measure(text, style).x + 24, 28});
    place.left = std::max(4.F, std::min(place.left, ui.canvas().width - place.width - 4));
    ui::draw_plate(ui, place, face);
    ui::label(ui, place, text, style);
}

bool Hud::turns_page(std::string_view id, gfx::Vec at, const Paging& paging, std::string_view tip,
                     const ui::Control& control) const {
    const float radius = layout.between(11, 14);
    const bool pressed =
        ui::round_button(ui, id, at, radius, {.icon = &ui.sprite("play"), .second_press = ui::SecondPress::Always});
    if (ui.wants_tooltip()) ui::tooltip(ui, {.text = with_key(tip, control)});
    ui::draw_badge(ui, at + gfx::Vec{0, radius + 8}, fmt::format("{}/{}", paging.page + 1, paging.pages()));
    return pressed || ui.hotkey(ui.key(control), ui::SecondPress::Always);
}

gfx::Rect Hud::open_side_panel(float height, ui::Skin skin) {
    const gfx::Vec subject = hand.selected ? camera.to_screen(centre(*hand.selected)) : gfx::Vec{};
    side_panel = layout.tower_panel(height, subject);
    return ui::panel(ui, side_panel, skin, skin == ui::Skin::Navy ? 0 : layout.between(0.2F, 0.8F));
}

bool Hud::close_side_panel() const {
    const gfx::Vec corner{gfx::right(side_panel) - 7, side_panel.top + 7};
    return ui::round_button(ui, "deselect", corner, 11, {.icon = &ui.sprite("close"), .color = ui::kRed});
}

}  // namespace leyline::arcanum::front
