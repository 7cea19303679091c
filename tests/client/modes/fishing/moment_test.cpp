#include "client/modes/fishing/moment.hpp"

#include <gtest/gtest.h>

namespace leyline::fishing {
namespace {

class AFightingMoment : public testing::Test {
public:
    AFightingMoment() {
        pb::Tuning& tuning = *content.add_tunings();
        tuning.set_id("standard");
        tuning.set_first_run(true);
        view.status.set_activity(pb::ACTIVITY_REEL);
        view.status.set_tuning("standard");
    }

    pb::Content content;
    View view;
    Moment moment{content, view};
};

// F44
TEST_F(AFightingMoment, HasTheFirstStatusThatMatches) {
    view.gauges.set_diving(true);
    view.gauges.set_fight_ticks(149);
    view.gauges.set_tired(true);
    view.gauges.set_pulling(true);
    EXPECT_EQ(fight_cue(moment), FightCue::Dive);
    view.gauges.set_diving(false);
    EXPECT_EQ(fight_cue(moment), FightCue::FirstRun);
    view.gauges.set_fight_ticks(150);
    EXPECT_EQ(fight_cue(moment), FightCue::Tired);
    view.gauges.set_tired(false);
    EXPECT_EQ(fight_cue(moment), FightCue::Pull);
    view.gauges.Clear();
    content.mutable_tunings(0)->set_first_run(false);
    EXPECT_EQ(fight_cue(moment), FightCue::Calm);
}

// F43, F45
TEST_F(AFightingMoment, HasALineThatSagsUntilTheFishOutpullsTheDrag) {
    moment.tension = 0.25F;
    moment.holding = true;
    EXPECT_FLOAT_EQ(line_sag(moment), 13.5F);
    EXPECT_FALSE(moment.slipping());

    view.gauges.set_over_drag(true);
    EXPECT_EQ(line_sag(moment), 0);
    EXPECT_TRUE(moment.slipping());
    moment.holding = false;
    EXPECT_FALSE(moment.slipping());
}

}  // namespace
}  // namespace leyline::fishing
