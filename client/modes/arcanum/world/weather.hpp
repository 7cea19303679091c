#pragma once

#include "client/modes/arcanum/world/frame.hpp"

namespace leyline::arcanum::world {

// Banks of mist, and whatever falls or flies in this biome. `air` lies over the lit picture.
void draw_weather(const Frame& frame, const Biome& biome, gfx::Batch& air);

}  // namespace leyline::arcanum::world
