#pragma once

#include <cmath>

namespace leyline {

// A place on a plane, or the way from one place to another.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

[[nodiscard]] constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
[[nodiscard]] constexpr double distance_squared(Point a, Point b) { return dot(a - b, a - b); }
[[nodiscard]] constexpr Point lerp(Point from, Point to, double share) { return from + (to - from) * share; }

// A square root is correctly rounded everywhere, which std::hypot is not.
[[nodiscard]] inline double distance(Point a, Point b) { return std::sqrt(distance_squared(a, b)); }

// Inclusive, with room for the rounding of figures such as 3.6 + 0.4.
[[nodiscard]] constexpr bool within(Point a, Point b, double reach) {
    return distance_squared(a, b) <= reach * reach + 1e-9;
}

// Of length 1, or 0 if the places are the same.
[[nodiscard]] inline Point direction(Point from, Point to) {
    const double length = distance(from, to);
    return length > 0 ? (to - from) * (1 / length) : Point{};
}

// Stops at the goal, and says whether it is there.
inline bool step_towards(Point& at, Point goal, double stride) {
    const bool arrives = within(at, goal, stride);
    at = arrives ? goal : at + direction(at, goal) * stride;
    return arrives;
}

}  // namespace leyline
