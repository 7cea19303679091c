#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// How projectiles fly. The server runs this to judge hits, and viewers to draw them from their launches alone.
namespace leyline::tanabata {

using ProjectileId = Id<struct ProjectileTag>;

struct Flight {
    Point at;
    Point heading;
    Ticks launched{};
    double stride = 0;  // a tick
    bool shard = false;
};
LEYLINE_FIELDS(Flight, saved(launched, shard), hashed(at, heading), derived(stride));

[[nodiscard]] double stride_of(const pb::Combat& combat, const TowerKind& kind, bool shard);

// Aimed at where the target should be on arrival.
[[nodiscard]] Point lead(Point from, double stride, const Route& route, const defence::Anchor& target, Ticks now);

// One tick.
void fly(Flight& flight, const pb::Combat& combat, Point target, Ticks now);

}  // namespace leyline::tanabata
