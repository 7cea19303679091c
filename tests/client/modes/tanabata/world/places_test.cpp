#include "client/modes/tanabata/world/places.hpp"

#include <gtest/gtest.h>

namespace leyline::tanabata::front {
namespace {

// Two banks, with a gap down the middle that the middle row crosses.
Setting two_banks(const pb::Map& map) {
    Setting setting;
    setting.map = &map;
    for (int r = -2; r <= 2; ++r) {
        for (int q = -3; q <= 3; ++q) setting.terrain[{q, r}] = q == 0 && r != 0 ? Terrain::Void : Terrain::Open;
    }
    return setting;
}

TEST(Places, ARiverFillsTheGapsBetweenItsBanksAndIsBridged) {
    pb::Map map;
    map.mutable_look()->set_gaps(pb::GAPS_RIVER);
    const Grid<bool> water = water_of(two_banks(map));

    EXPECT_EQ(std::ranges::count(water.cells, true), 4);
    EXPECT_TRUE(water.at({0, -2}));
    EXPECT_TRUE(is_bridge(water, {0, 0}));
    EXPECT_FALSE(is_bridge(water, {1, -2}));
}

TEST(Places, AMapWithoutALookHasNoWater) {
    const pb::Map map;
    EXPECT_EQ(std::ranges::count(water_of(two_banks(map)).cells, true), 0);
}

}  // namespace
}  // namespace leyline::tanabata::front
