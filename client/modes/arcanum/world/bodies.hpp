#pragma once

#include <optional>

#include "client/modes/arcanum/world/projection.hpp"
#include "client/modes/arcanum/world/sprite_cache.hpp"
#include "shared/modes/arcanum/view/view.hpp"

// Where things are in the picture, so that figures, shots and effects agree.
namespace leyline::arcanum::front {

struct Body {
    const Figure* figure = nullptr;
    Vec foot;  // on the ground, even for a flyer
    float altitude = 0;
    float scale = 1;

    [[nodiscard]] float height() const { return figure->height() * scale; }
    [[nodiscard]] Vec base() const { return above(foot, altitude); }
    [[nodiscard]] Vec chest() const { return above(base(), height() * 0.45F); }
    [[nodiscard]] Vec top() const { return above(base(), height()); }
};

// Enemies do not collide, so each keeps a little to one side of the road's middle, and a pack reads as a crowd.
[[nodiscard]] Body body_of(const SpriteCache& sprites, EntityId id, const EnemyTraits& traits, Point at);

// The same, as it is just now: grown, or under the ground.
[[nodiscard]] Body body_of(const SpriteCache& sprites, const EnemySeen& enemy, Point at);

// The seat whose hero has this id.
[[nodiscard]] std::optional<Seat> seat_of_hero(const View& view, EntityId id);

// The tower with this id, or that of the skeleton with it; else null.
[[nodiscard]] const Tower* tower_behind(const View& view, EntityId striker);

// Where a shot leaves, or strikes, the thing with this id when it is at `at`. It need not exist any more.
[[nodiscard]] Vec focus_of(const SpriteCache& sprites, const View& view, EntityId id, Point at);

}  // namespace leyline::arcanum::front
