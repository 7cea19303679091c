#pragma once

#include "client/modes/arcanum/world/frame.hpp"

namespace leyline::arcanum::world {

// Circles and markers on the ground, and the ghost building.
void draw_guides(const Frame& frame, const Guides& guides);

// The arrows, over the finished picture.
void draw_guide_arrows(const Frame& frame, const Guides& guides, gfx::Batch& overlay);

}  // namespace leyline::arcanum::world
