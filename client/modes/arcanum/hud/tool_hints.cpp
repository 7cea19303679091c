#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {
namespace {

std::string_view tool_hint_key(const Tool& tool) {
    if (const auto* placing = std::get_if<Placing>(&tool)) return placing->kind != nullptr ? "hint.tower" : "hint.wall";
    if (const auto* operating = std::get_if<Operating>(&tool))
        return operating->device->effect().temper() > 0 ? "hint.temper" : "hint.device";
    if (std::holds_alternative<Rallying>(tool)) return "hint.rally";
    if (tool == Tool{Pinging{}}) return "hint.ping";
    return std::holds_alternative<Aiming>(tool) ? "hint.spell" : "hint.walk";
}

}  // namespace

void draw_tool_hints(Hud& hud, const std::optional<Target>& target) {
    if (!hud.hand.holds_tool()) return;
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    if (const auto order = target ? tool_command(hud.hand, view, hud.battle.seat(), *target) : std::nullopt) {
        const pb::Command& command = *order;
        const Point place = command.has_build() ? centre(to_tile(command.build().tile())) : target->ground;
        gfx::Vec at = hud.camera.to_screen(place) + gfx::Vec{0, 46};
        if (const pb::Refusal refusal = hud.battle.refusal(command); refusal != pb::REFUSAL_NONE) {
            hud.caption(at, hud.words(refusal), ui::kRed);
            at.y += 30;
        }
        if (command.has_build() && is_free_plot(view, tile_at(place))) {
            hud.caption(at, ley_bonus(hud.words, view, tile_at(place)), ui::kDeepTeal);
        }
    }
    gfx::Rect strip = hud.layout.tool_hint;
    const gfx::Vec cancel = gfx::centre(gfx::cut_right(strip, 30, 4));
    ui::draw_plate(ui, strip, gfx::rgb(0x2c3458));
    ui.set_skin(ui::Skin::Navy);
    ui::label(ui, gfx::inset(strip, 8, 0), hud.words(tool_hint_key(hud.hand.tool)), ui.body(16, gfx::Align::Centre));
    if (ui::round_button(ui, "cancel", cancel, 14, {.icon = &ui.sprite("close"), .color = ui::kRed})) hud.hand.cancel();
    if (ui.wants_tooltip()) ui::tooltip(ui, {.text = hud.words("hint.cancel")});
}

}  // namespace leyline::arcanum::front
