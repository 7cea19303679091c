#include <gmock/gmock.h>

#include "shared/core/hex_path.hpp"

namespace leyline {
namespace {

// T1
TEST(HexGrid, NeighbouringCentresAreOneApartAndEachHexHoldsItsOwn) {
    for (const Hex side : kHexSides) EXPECT_NEAR(distance(centre(side), {}), 1, 1e-12);
    for (const Hex hex : hex_disc({2, -3}, 4)) {
        for (const Hex side : kHexSides) EXPECT_EQ(hex_at(centre(hex) + centre(side) * 0.49), hex);
    }
    EXPECT_EQ(steps_between({-2, 5}, {3, 1}), 5);
}

TEST(HexGrid, RingsAndLinesGoFromNeighbourToNeighbour) {
    const std::vector<Hex> ring = hex_ring({1, 1}, 3);
    ASSERT_EQ(ring.size(), 18);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        EXPECT_EQ(steps_between(ring[i], {1, 1}), 3);
        EXPECT_EQ(steps_between(ring[i], ring[(i + 1) % ring.size()]), 1);
    }
    for (const Hex end : hex_disc({}, 9)) {
        const std::vector<Hex> line = hex_line({}, end);
        EXPECT_EQ(line.back(), end);
        for (std::size_t i = 1; i < line.size(); ++i) EXPECT_EQ(steps_between(line[i - 1], line[i]), 1);
    }
}

TEST(HexPath, ItGoesRoundAWallOrSaysThatItCannot) {
    HexGrid<bool, 4> open;
    for (const Hex hex : hex_disc({}, 3)) open[hex] = hex.q != 0 || hex.r == 3;
    std::vector<Hex> way;
    ASSERT_TRUE(append_hex_path(open, {-1, 0}, {1, 0}, way));
    EXPECT_THAT(way, testing::AllOf(testing::SizeIs(7), testing::Contains(Hex{0, 3})));

    open[{0, 3}] = false;
    EXPECT_FALSE(append_hex_path(open, {-1, 0}, {1, 0}, way));
    EXPECT_EQ(way.size(), 7);
}

}  // namespace
}  // namespace leyline
