#pragma once

#include "client/modes/arcanum/world/frame.hpp"
#include "client/modes/arcanum/world/guides.hpp"
#include "client/modes/arcanum/world/reactions.hpp"

// The parts of the picture that keep nothing between frames.
namespace leyline::arcanum::front {

// Arrows, fireballs, icicles and bolts in the air.
void draw_shots(const Frame& frame);

// Bosses' warnings, lasting spells, what towers leave on the ground, and Time Warp.
void draw_zones(const Frame& frame);

// A map's devices, and its events: where they strike, their warnings and their work.
void draw_hazards(const Frame& frame);

// Over the finished picture: a storm that covers the map, and a sign that counts down to each event.
void draw_hazard_overlay(const Frame& frame, gfx::Batch& overlay);

// An effect that is over sooner than this is shown for this long, by the event that begins it.
inline constexpr double kBriefestCoverSeconds = 2.4;

// A tower at one moment.
struct PosedTower {
    const Sprite* body = nullptr;
    Vec scale;
    Vec foot;
    Vec crown;
    float tier = 1;
    float lag = 0;     // keeps towers from pulsing in step
    float firing = 0;  // from 1 to 0 after an attack
    std::uint32_t id = 0;
};

// What is on top of a tower: a flame, a gem, a halo and the like, with its light.
void draw_crown(const Frame& frame, const TowerSprites& sprites, const PosedTower& posed);

// Circles and markers on the ground, and the ghost building.
void draw_guides(const Frame& frame, const Guides& guides);

// The arrows, over the finished picture.
void draw_guide_arrows(const Frame& frame, const Guides& guides, gfx::Batch& overlay);

// Towers with their runes and lights, walls and rubble.
void draw_buildings(const Frame& frame, Reactions& reactions);

// Threads of light from the ley tiles that attune a plot to the plot itself.
void draw_attunement(const Frame& frame, Tile plot, float strength);

// The work of an event or a device that is stopping the tower; null if none is.
[[nodiscard]] const pb::MapEffect* sealing_effect(const Board& board, const Tower& tower);

// Turns a wall's sprite across the road.
[[nodiscard]] Vec wall_scale(const Field& field, Tile tile);

// Banks of mist, and whatever falls or flies in this biome. `air` lies over the lit picture.
void draw_weather(const Frame& frame, const Biome& biome, gfx::Batch& air);

// Sand on the wind, thick at a `strength` of 1.
void draw_blown_sand(const Frame& frame, Color color, float strength, gfx::Batch& air);

// Health bars, status icons and elites' crowns, over the finished picture.
void draw_gauges(const Frame& frame, gfx::Batch& overlay);

}  // namespace leyline::arcanum::front
