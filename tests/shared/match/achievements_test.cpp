#include "shared/defence/achievements.hpp"

#include <gmock/gmock.h>

#include "shared/content/content.hpp"

namespace leyline {
namespace {

v1::Achievement flawless_win() {
    v1::Achievement achievement;
    achievement.set_id("flawless");
    v1::Achievement::Condition& won = *achievement.add_conditions();
    won.set_figure("won");
    won.set_at_least(1);
    v1::Achievement::Condition& leaks = *achievement.add_conditions();
    leaks.set_figure("leaks");
    leaks.set_at_most(0);
    return achievement;
}

std::string complaint_about_feat(const v1::Achievement& achievement) {
    Achievements all;
    *all.Add() = achievement;
    try {
        check_achievements(all, [](const std::string& name) { return name == "won" || name == "leaks"; });
    } catch (const ContentError& error) {
        return error.field() + ": " + error.problem();
    }
    return "accepted";
}

TEST(Achievements, AllConditionsMustHoldAndAMissingFigureIsZero) {
    EXPECT_TRUE(is_met(flawless_win(), {{"won", 1}}));
    EXPECT_FALSE(is_met(flawless_win(), {{"won", 1}, {"leaks", 1}}));
    EXPECT_FALSE(is_met(flawless_win(), {{"leaks", 0}}));
}

TEST(Achievements, AConditionNeedsAKnownFigureAndABound) {
    v1::Achievement achievement = flawless_win();
    EXPECT_EQ(complaint_about_feat(achievement), "accepted");
    achievement.mutable_conditions(1)->clear_at_most();
    EXPECT_EQ(complaint_about_feat(achievement), "achievements[flawless].conditions[1]: needs at_least or at_most");
    achievement.mutable_conditions(0)->set_figure("wins");
    EXPECT_EQ(complaint_about_feat(achievement),
              "achievements[flawless].conditions[0].figure: there is no figure wins");
    achievement.clear_conditions();
    EXPECT_THAT(complaint_about_feat(achievement), testing::HasSubstr("must have 1 to"));
}

}  // namespace
}  // namespace leyline
