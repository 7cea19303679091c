#pragma once

#include "client/modes/fishing/moment.hpp"
#include "client/modes/fishing/page.hpp"

// The parts of the HUD that are always there (F40).
namespace leyline::fishing {

// Coins, wind and time of day. A spectator is not told the coins.
void draw_conditions(const Page& page, const Moment& moment, std::optional<Coins> coins);

void draw_tackle_in_use(const Page& page);
void draw_quest_tracker(const Page& page);

// Where the tracker has no room: a badge of how many are finished, and a tooltip's rows with the rest.
void draw_quest_count(const Page& page, gfx::Vec centre);
[[nodiscard]] std::vector<ui::Tooltip::Row> quest_rows(const Page& page);

}  // namespace leyline::fishing
