#pragma once

#include "client/modes/arcanum/world/frame.hpp"

namespace leyline::arcanum::world {

// Arrows, fireballs, icicles and bolts in the air.
void draw_shots(const Frame& frame);

// Bosses' warnings, storms and Time Warp.
void draw_zones(const Frame& frame);

}  // namespace leyline::arcanum::world
