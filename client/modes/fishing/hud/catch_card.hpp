#pragma once

#include "client/modes/fishing/hud/hud.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// F46. Clicks pass through it, since the one button closes it.
void draw_catch_card(const Hud& hud, const Moment& moment, bool can_close);

// A pane of deep water for a fish or a piece of tackle to be shown in.
void draw_showcase(ui::Ui& ui, const gfx::Rect& rect, gfx::Color glow);

inline constexpr gfx::Color kShowcaseGlow = gfx::rgb(0x2c8898);

}  // namespace leyline::fishing::front
