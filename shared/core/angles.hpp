#pragma once

#include "shared/core/geometry.hpp"

// Angles in radians, from the x axis towards the y axis. The C library's functions differ in their last bits from one
// system to the next; these use only arithmetic, which does not. They are good to about 1e-10.
namespace leyline {

[[nodiscard]] Point unit_at(double angle);

// From -pi to pi; 0 for no length.
[[nodiscard]] double angle_of(Point way);

// Turns a heading by a share of the angle between it and `wanted`.
[[nodiscard]] Point turn_towards(Point heading, Point wanted, double share);

}  // namespace leyline
