#include "shared/match/bands.hpp"

#include <gmock/gmock.h>

namespace leyline {
namespace {

std::vector<std::string> missed_with(std::size_t seeds, double percent) {
    BalanceReport report;
    BandCheck{report, "X1", {.seeds = seeds}, 200}.rate("the win rate", percent, {50, 80});
    return report.missed;
}

TEST(Bands, AreExactWithTheRuleBooksSeeds) {
    EXPECT_THAT(missed_with(0, 50), testing::IsEmpty());
    EXPECT_THAT(missed_with(0, 49.5), testing::ElementsAre("X1: the win rate is 49.5, and must be at least 50"));
    EXPECT_THAT(missed_with(400, 80.5), testing::ElementsAre("X1: the win rate is 80.5, and must be at most 80"));
}

TEST(Bands, AllowForChanceWithFewer) {
    // Three times 50 points times the root of 1/40 - 1/200 is 21.2.
    EXPECT_THAT(missed_with(40, 29), testing::IsEmpty());
    EXPECT_THAT(missed_with(40, 28.5), testing::SizeIs(1));
}

}  // namespace
}  // namespace leyline
