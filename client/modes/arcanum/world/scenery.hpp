#pragma once

#include "client/modes/arcanum/world/biome.hpp"
#include "client/modes/arcanum/world/field_shapes.hpp"
#include "client/modes/arcanum/world/sprite_cache.hpp"

namespace leyline::arcanum::front {

struct Prop {
    const Sprite* sprite = nullptr;
    std::string_view kind;
    Vec at;
    float scale = 1;
    Color tint;
    bool afloat = false;
    bool sways = false;  // a tree that stands alone; the other props are painted into the ground

    [[nodiscard]] Rect bounds() const;
};

// The picture's bounds, grown upwards and sideways to hold this view, with some room to pan. Below is open water.
[[nodiscard]] Rect country_holding(MapSize map, const Rect& country, const Rect& view);

// Plants and stones for the whole country, from the back to the front. None hides a road, a plot or a well, and none
// moves when the country grows.
[[nodiscard]] std::vector<Prop> plant_scenery(const FieldShapes& shapes, const Rect& country, const Biome& biome,
                                              const gfx::Atlas& sheet);

}  // namespace leyline::arcanum::front
