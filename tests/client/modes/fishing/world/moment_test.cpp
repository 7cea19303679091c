#include "client/modes/fishing/world/moment.hpp"

#include <gtest/gtest.h>

#include "client/audio/cue.hpp"
#include "client/modes/fishing/world/sounds.hpp"

namespace leyline::fishing::front {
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
    Water water = first_water(content);
    View view;
    Moment moment{content, water, view};
};

TEST_F(AFightingMoment, CanBeFollowedByEar) {
    using audio::Cue;
    audio::Sounds sounds;
    MatchSounds lake{sounds};
    const auto heard_in_a_second = [&](Cue cue) {
        sounds = {};
        for (int frame = 0; frame < 60; ++frame) lake.update(moment, 1.F / 60);
        return std::ranges::count(sounds.requests, cue, &audio::Request::cue);
    };

    EXPECT_EQ(heard_in_a_second(Cue::Reel), 0);
    moment.holding = true;
    const auto unloaded = heard_in_a_second(Cue::Reel);
    EXPECT_EQ(heard_in_a_second(Cue::LineStrains), 0);
    moment.tension = 0.9F;
    EXPECT_LT(heard_in_a_second(Cue::Reel), unloaded);
    EXPECT_GT(heard_in_a_second(Cue::LineStrains), 0);
    view.gauges.set_over_drag(true);
    EXPECT_EQ(heard_in_a_second(Cue::Reel), 0);
    EXPECT_GT(heard_in_a_second(Cue::DragSlips), 0);
}

// F68
TEST_F(AFightingMoment, SoundsAsItsWatersLookSaysOrElseAsTheStockLake) {
    audio::Sounds sounds;
    MatchSounds{sounds}.update(moment, 0);
    EXPECT_EQ(sounds.soundscape, (audio::Soundscape{audio::Music::None, audio::Ambience::LakeByDay}));

    pb::WaterLook& look = *content.add_waters()->mutable_look();
    look.set_night_ambience(pb::WaterLook::AMBIENCE_ICE);
    look.set_music(pb::WaterLook::MUSIC_FESTIVAL);
    water = first_water(content);
    moment.daylight.time_of_day = TimeOfDay::Night;
    MatchSounds{sounds}.update(moment, 0);
    EXPECT_EQ(sounds.soundscape, (audio::Soundscape{audio::Music::Festival, audio::Ambience::Pass}));
}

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
}  // namespace leyline::fishing::front
