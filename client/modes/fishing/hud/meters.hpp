#pragma once

#include "client/modes/fishing/hud/hud.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// The tension bar, the distance and stamina bars and the status line (F43, F44).
void draw_fight_meters(const Hud& hud, const Moment& moment);

// The prompt's picture again, where the player is looking. `float_place` is on the canvas.
void draw_grip_by_float(const Hud& hud, const Moment& moment, gfx::Vec float_place);

void draw_power_bar(const Hud& hud, gfx::Vec centre, float power);

}  // namespace leyline::fishing::front
