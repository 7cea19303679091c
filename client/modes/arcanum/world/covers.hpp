#pragma once

#include <vector>

#include "client/modes/arcanum/world/frame.hpp"

// What lies on a stretch of ground for a while: water, flames, vines and the like.
namespace leyline::arcanum::front {

// All the ground within `radius` of any of the cores. Both are in tiles.
struct Region {
    std::vector<Rect> cores;
    float radius = 0;
    bool whole_map = false;
};

[[nodiscard]] Region region_around(Point middle, double radius);

// What an effect covers, or else what it shifts.
[[nodiscard]] Region region_of(const pb::MapEffect& effect, Point aim, MapSize map);

struct Cover {
    pb::Cover kind = pb::COVER_NONE;
    Color color;
    Region region;
};

[[nodiscard]] Cover cover_of(const pb::MapEffect& effect, Point aim, MapSize map);

// `strength` goes from 0 to 1 as it comes, and back as it goes.
void draw_cover(const Frame& frame, const Cover& cover, float strength);

// A pulsing wash with a bright rim, which deepens as `ripeness` nears 1.
void draw_marked_ground(const Frame& frame, const Region& region, Color color, float ripeness);

// Dark stains where water comes and goes.
void draw_damp_ground(const Frame& frame, const Region& region, Color color);

// It takes `seconds` to rise after `begins`, and as long to sink before `ends`.
[[nodiscard]] float strength_between(FractionalTicks time, Ticks begins, Ticks ends, double seconds);

}  // namespace leyline::arcanum::front
