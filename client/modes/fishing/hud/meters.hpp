#pragma once

#include "client/modes/fishing/moment.hpp"
#include "client/modes/fishing/page.hpp"

namespace leyline::fishing {

// The tension bar, the distance and stamina bars and the status line (F43, F44).
void draw_fight_meters(const Page& page, const Moment& moment);

// Where a cast of this power would land.
[[nodiscard]] Reach aim_of(const Page& page, float power);

void draw_power_bar(const Page& page, gfx::Vec centre, float power);

}  // namespace leyline::fishing
