#pragma once

#include "client/modes/arcanum/world/frame.hpp"
#include "client/modes/arcanum/world/reflexes.hpp"

namespace leyline::arcanum::world {

// Towers with their runes and lights, walls and rubble.
void draw_buildings(const Frame& frame, Reflexes& reflexes);

// Threads of light from the ley tiles that attune a plot to the plot itself.
void draw_attunement(const Frame& frame, Tile plot, float strength);

// Turns a wall's sprite across the road.
[[nodiscard]] Vec wall_scale(const Field& field, Tile tile);

}  // namespace leyline::arcanum::world
