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

// Plants and stones for the whole picture, from the back to the front. None hides a road, a plot or a well.
[[nodiscard]] std::vector<Prop> plant_scenery(const FieldShapes& shapes, const Biome& biome, const gfx::Atlas& sheet);

}  // namespace leyline::arcanum::front
