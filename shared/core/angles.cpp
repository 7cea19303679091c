#include "shared/core/angles.hpp"

#include <numbers>

namespace leyline {
namespace {

constexpr double kHalfTurn = std::numbers::pi;

Point rotated(Point way, Point unit) { return {way.x * unit.x - way.y * unit.y, way.x * unit.y + way.y * unit.x}; }

}  // namespace

Point unit_at(double angle) {
    // The series converge quickly on a quarter of the angle, which two doublings then restore.
    const double quarter = (angle - 2 * kHalfTurn * std::round(angle / (2 * kHalfTurn))) / 4;
    const double square = quarter * quarter;
    Point unit{1, 1};
    for (int order = 12; order > 0; order -= 2) {
        unit = {1 - unit.x * (square / (order * (order - 1))), 1 - unit.y * (square / (order * (order + 1)))};
    }
    unit.y *= quarter;
    const Point doubled = rotated(unit, unit);
    return rotated(doubled, doubled);
}

double angle_of(Point way) {
    if (way == Point{}) return 0;
    if (way.x < 0) return (way.y < 0 ? -kHalfTurn : kHalfTurn) - angle_of({-way.x, way.y});

    // Adding a vector's length to its x halves its angle.
    for (int halving = 0; halving < 3; ++halving) way.x += distance(way, {});
    const double tangent = way.y / way.x;
    double sum = 0;
    for (int order = 13; order > 0; order -= 2) sum = 1.0 / order - tangent * tangent * sum;
    return 8 * tangent * sum;
}

Point turn_towards(Point heading, Point wanted, double share) {
    return rotated(heading, unit_at(share * angle_of({dot(heading, wanted), cross(heading, wanted)})));
}

}  // namespace leyline
