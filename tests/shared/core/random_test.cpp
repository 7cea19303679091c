#include "shared/core/random.hpp"

#include <gtest/gtest.h>

#include <set>

namespace leyline {
namespace {

TEST(Random, IsMulberry32) {
    Random random = Random::from_state(1);
    EXPECT_DOUBLE_EQ(random.unit(), 0.6270739405881613);
    EXPECT_DOUBLE_EQ(random.unit(), 0.002735721180215478);
}

TEST(Random, GoesOnFromItsSavedState) {
    Random original{Seed{7}, "affixes"};
    original.next();
    EXPECT_EQ(Random::from_state(original.state()).next(), Random{original}.next());
}

TEST(Random, EachSeedAndPurposeHasItsOwnStream) {
    const std::set firsts{Random(Seed{1}, "a").next(), Random(Seed{2}, "a").next(), Random(Seed{1}, "b").next()};
    EXPECT_EQ(firsts.size(), 3U);
}

TEST(Random, BelowReachesEveryValueAndNoOther) {
    Random random{Seed{3}, "test"};
    std::set<std::size_t> seen;
    for (int i = 0; i < 200; ++i) seen.insert(random.below(3));
    EXPECT_EQ(seen, (std::set<std::size_t>{0, 1, 2}));
}

}  // namespace
}  // namespace leyline
