#pragma once

#include <SFML/Graphics/Rect.hpp>
#include <SFML/System/Vector2.hpp>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace leyline::gfx {

using Vec = sf::Vector2f;
using Rect = sf::FloatRect;

inline constexpr float kTau = 2 * std::numbers::pi_v<float>;

[[nodiscard]] inline float length(Vec v) { return std::sqrt(v.x * v.x + v.y * v.y); }
[[nodiscard]] inline Vec direction(float radians) { return {std::cos(radians), std::sin(radians)}; }
[[nodiscard]] inline float degrees_of(Vec way) { return std::atan2(way.y, way.x) * 360 / kTau; }
[[nodiscard]] inline Vec both(float size) { return {size, size}; }
[[nodiscard]] inline Vec mix(Vec from, Vec to, float share) { return from + (to - from) * share; }

// From 0 to 1 with a gentle start and end; a share outside that range is clamped.
[[nodiscard]] inline float ease(float share) {
    const float t = std::clamp(share, 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

[[nodiscard]] inline float right(const Rect& r) { return r.left + r.width; }
[[nodiscard]] inline float bottom(const Rect& r) { return r.top + r.height; }
[[nodiscard]] inline Vec corner(const Rect& r) { return {r.left, r.top}; }
[[nodiscard]] inline Vec centre(const Rect& r) { return {r.left + r.width / 2, r.top + r.height / 2}; }
[[nodiscard]] inline Rect around(Vec middle, Vec size) { return {middle - size / 2.F, size}; }
[[nodiscard]] inline Rect moved(const Rect& r, Vec by) { return {r.left + by.x, r.top + by.y, r.width, r.height}; }

[[nodiscard]] inline Rect inset(const Rect& r, float x, float y) {
    return {r.left + x, r.top + y, r.width - 2 * x, r.height - 2 * y};
}
[[nodiscard]] inline Rect inset(const Rect& r, float by) { return inset(r, by, by); }

// Layout by cutting: each returns a strip off one side of `rest`, which loses that strip and the gap.
inline Rect cut_top(Rect& rest, float height, float gap = 0) {
    const Rect strip{rest.left, rest.top, rest.width, height};
    rest.top += height + gap;
    rest.height -= height + gap;
    return strip;
}

inline Rect cut_bottom(Rect& rest, float height, float gap = 0) {
    rest.height -= height + gap;
    return {rest.left, bottom(rest) + gap, rest.width, height};
}

inline Rect cut_left(Rect& rest, float width, float gap = 0) {
    const Rect strip{rest.left, rest.top, width, rest.height};
    rest.left += width + gap;
    rest.width -= width + gap;
    return strip;
}

inline Rect cut_right(Rect& rest, float width, float gap = 0) {
    rest.width -= width + gap;
    return {right(rest) + gap, rest.top, width, rest.height};
}

}  // namespace leyline::gfx
