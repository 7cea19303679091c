#pragma once

#include <span>

#include "client/modes/arcanum/world/scenery.hpp"

namespace leyline::arcanum::front {

// Paints all that never moves, in the picture's coordinates, and leaves the open water transparent.
void paint_ground(gfx::Batch& batch, const FieldShapes& shapes, const Rect& country, const Biome& biome,
                  std::span<const Prop> props, const gfx::Atlas& sheet);

// The shadow that a standing sprite throws to the lower right. A negative x in `scale` mirrors the sprite.
void cast_shadow(gfx::Batch& batch, const Sprite& sprite, Vec foot, Vec scale);

// Darkens the ground where something touches it.
void contact_shadow(gfx::Batch& batch, Vec foot, float radius);

// A quad of a repeating texture: the texture's corner is at `origin`, and one repeat of it has this size.
void draw_tiled(gfx::Batch& batch, const Sprite& texture, const std::array<Vec, 4>& corners, Vec origin, Vec size,
                Color tint);

}  // namespace leyline::arcanum::front
