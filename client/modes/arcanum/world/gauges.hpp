#pragma once

#include "client/modes/arcanum/world/frame.hpp"

namespace leyline::arcanum::world {

// Health bars, status icons and elites' crowns, over the finished picture.
void draw_gauges(const Frame& frame, gfx::Batch& overlay);

}  // namespace leyline::arcanum::world
