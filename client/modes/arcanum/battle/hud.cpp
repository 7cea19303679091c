#include "client/modes/arcanum/battle/hud.hpp"

namespace leyline::arcanum::front {

std::string Hud::with_key(std::string_view entry, const ui::Control& control) const {
    return words(entry, {{"key", words.key(ui.key(control))}});
}

void Hud::explain(ui::Tooltip tip, const pb::Command& command, std::optional<gfx::Rect> beside) const {
    if (const pb::Refusal refusal = battle.refusal(command); refusal != pb::REFUSAL_NONE) {
        append(tip.text, "\n", tip.note);
        tip.note = words(refusal);
        tip.note_color = ui::kBad;
    }
    if (ui.wants_tooltip()) ui::tooltip_at(ui, beside.value_or(ui.last_widget()), std::move(tip));
}

gfx::Rect clear_of_hud(const gfx::Rect& canvas) {
    constexpr float kBannerRoom = 104;  // with a boss's bar
    return {kMargin, kBannerRoom, canvas.width - 2 * kMargin, canvas.height - kBannerRoom - kShopHeight - 2 * kMargin};
}

gfx::Rect shop_place(const gfx::Rect& canvas) {
    constexpr float kWidest = 572;
    const float left = kHeroBarWidth + kMargin;
    const float width = std::min(kWidest, canvas.width - left - kMargin);
    return {std::max(left, (canvas.width - width) / 2), canvas.height - kMargin - kShopHeight, width, kShopHeight};
}

gfx::Rect tower_panel_place(const gfx::Rect& canvas, float height) {
    const gfx::Rect shop = shop_place(canvas);
    const float left = canvas.width - kMargin - kTowerPanelWidth;
    const float foot = left > gfx::right(shop) + 8 ? gfx::bottom(shop) : shop.top - kMargin;
    return {left, foot - height, kTowerPanelWidth, height};
}

}  // namespace leyline::arcanum::front
