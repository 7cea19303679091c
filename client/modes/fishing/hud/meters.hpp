#pragma once

#include "client/modes/fishing/hud/hud.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// The tension bar, the distance and stamina bars and the status line (F43, F44).
void draw_fight_meters(const Hud& hud, const Moment& moment);

// Where a cast of this power would land.
[[nodiscard]] Reach aim_of(const Hud& hud, float power);

void draw_power_bar(const Hud& hud, gfx::Vec centre, float power);

}  // namespace leyline::fishing::front
