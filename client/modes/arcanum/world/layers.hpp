#pragma once

#include "client/modes/arcanum/world/frame.hpp"
#include "client/modes/arcanum/world/guides.hpp"
#include "client/modes/arcanum/world/reactions.hpp"

// The parts of the picture that keep nothing between frames.
namespace leyline::arcanum::front {

// Arrows, fireballs, icicles and bolts in the air.
void draw_shots(const Frame& frame);

// Bosses' warnings, storms and Time Warp.
void draw_zones(const Frame& frame);

// Circles and markers on the ground, and the ghost building.
void draw_guides(const Frame& frame, const Guides& guides);

// The arrows, over the finished picture.
void draw_guide_arrows(const Frame& frame, const Guides& guides, gfx::Batch& overlay);

// Towers with their runes and lights, walls and rubble.
void draw_buildings(const Frame& frame, Reactions& reactions);

// Threads of light from the ley tiles that attune a plot to the plot itself.
void draw_attunement(const Frame& frame, Tile plot, float strength);

// Turns a wall's sprite across the road.
[[nodiscard]] Vec wall_scale(const Field& field, Tile tile);

// Banks of mist, and whatever falls or flies in this biome. `air` lies over the lit picture.
void draw_weather(const Frame& frame, const Biome& biome, gfx::Batch& air);

// Health bars, status icons and elites' crowns, over the finished picture.
void draw_gauges(const Frame& frame, gfx::Batch& overlay);

}  // namespace leyline::arcanum::front
