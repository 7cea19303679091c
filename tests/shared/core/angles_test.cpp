#include "shared/core/angles.hpp"

#include <gtest/gtest.h>

namespace leyline {
namespace {

TEST(Angles, TheyAgreeWithTheCLibrary) {
    for (int step = -2000; step <= 2000; ++step) {
        const double angle = step * 0.037;
        const Point unit{std::cos(angle), std::sin(angle)};
        EXPECT_NEAR(distance(unit_at(angle), unit), 0, 1e-10);
        EXPECT_NEAR(angle_of(unit * 7), std::atan2(unit.y, unit.x), 1e-10);
    }
    EXPECT_EQ(angle_of({}), 0);
}

TEST(Angles, ATurnTakesTheShorterWay) {
    EXPECT_NEAR(angle_of(turn_towards(unit_at(3), unit_at(-3) * 5, 0.25)), 3 + (2 * M_PI - 6) / 4, 1e-9);
}

}  // namespace
}  // namespace leyline
