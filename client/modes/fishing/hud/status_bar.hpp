#pragma once

#include "client/modes/fishing/hud/hud.hpp"
#include "client/modes/fishing/world/moment.hpp"

// The parts of the HUD that are always there (F40).
namespace leyline::fishing::front {

// Coins, wind and time of day. A spectator is not told the coins.
void draw_conditions(const Hud& hud, const Moment& moment, std::optional<Coins> coins);

void draw_tackle_in_use(const Hud& hud);
void draw_quest_tracker(const Hud& hud);

// Where the tracker has no room: a badge of how many are finished, and a tooltip's rows with the rest.
void draw_quest_count(const Hud& hud, gfx::Vec centre);
[[nodiscard]] std::vector<ui::Tooltip::Row> quest_rows(const Hud& hud);

}  // namespace leyline::fishing::front
