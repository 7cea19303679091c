#pragma once

#include "client/gfx/geometry.hpp"
#include "shared/core/hex_grid.hpp"

// The picture is the board as the sprites were drawn for it: seen from a slant, with the middle hex at (0, 0).
namespace leyline::tanabata::front {

using gfx::both;
using gfx::degrees_of;
using gfx::Rect;
using gfx::Vec;

inline constexpr float kHexWidth = 48;
inline constexpr float kSquash = 0.78F;

[[nodiscard]] inline Vec project(Point place, float height = 0) {
    return {static_cast<float>(place.x) * kHexWidth, static_cast<float>(place.y) * kHexWidth * kSquash - height};
}
[[nodiscard]] inline Vec project(Hex hex, float height = 0) { return project(centre(hex), height); }
[[nodiscard]] inline Point unproject(Vec at) { return {at.x / kHexWidth, at.y / kHexWidth / kSquash}; }

// The radii of a circle that lies on the ground.
[[nodiscard]] inline Vec flat(float radius) { return {radius, radius * kSquash}; }

[[nodiscard]] inline float fraction(float value) { return value - std::floor(value); }

// Swings between 0 and 1.
[[nodiscard]] inline float throb(float turns) { return 0.5F + 0.5F * std::sin(turns * gfx::kTau); }

}  // namespace leyline::tanabata::front
