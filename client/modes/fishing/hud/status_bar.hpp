#pragma once

#include "client/modes/fishing/hud/hud.hpp"
#include "client/modes/fishing/world/moment.hpp"

// The parts of the HUD that are always there (F40).
namespace leyline::fishing::front {

// Coins, wind and time of day. A spectator is not told the coins.
void draw_conditions(const Hud& hud, const Moment& moment, std::optional<Coins> coins);

// The weather now and the three spells to come, in a row that fills `rect`. `id` must be unique on the screen.
void draw_forecast(const Hud& hud, const Water& water, gfx::Rect rect, const std::string& id);
void draw_forecast_panel(const Hud& hud);

// Each opens its page of the shop, if `open` is not null.
void draw_tackle_in_use(const Hud& hud, Dialog* open);

// With this water's request above it, between fights.
void draw_quest_tracker(const Hud& hud);

// Where the tracker has no room: a badge of how many are finished, and a tooltip's rows with the rest.
void draw_quest_count(const Hud& hud, gfx::Vec centre);
[[nodiscard]] std::vector<ui::Tooltip::Row> quest_rows(const Hud& hud);

}  // namespace leyline::fishing::front
