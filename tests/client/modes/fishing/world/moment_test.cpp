#include "client/modes/fishing/world/moment.hpp"

#include <gtest/gtest.h>

#include <array>
#include <set>
#include <utility>

#include "client/audio/cue.hpp"
#include "client/modes/fishing/world/posture.hpp"
#include "client/modes/fishing/world/sounds.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/looks.hpp"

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
    EXPECT_EQ(sounds.soundscape, (audio::Soundscape{audio::Music::Pastoral, audio::Ambience::LakeByDay}));

    pb::WaterLook& look = *content.add_waters()->mutable_look();
    look.set_night_ambience(pb::WaterLook::AMBIENCE_ICE);
    look.set_music(pb::WaterLook::MUSIC_FESTIVAL);
    water = first_water(content);
    moment.daylight.time_of_day = TimeOfDay::Night;
    MatchSounds{sounds}.update(moment, 0);
    EXPECT_EQ(sounds.soundscape, (audio::Soundscape{audio::Music::Festival, audio::Ambience::Pass}));
}

// F90
TEST_F(AFightingMoment, HasItsWeatherHeardOverTheWaterAndOneClapForEachFlash) {
    pb::Weather& gale = *content.add_weathers();
    gale.set_id("gale");
    gale.mutable_look()->set_kind(pb::WeatherLook::KIND_THUNDER);
    gale.mutable_look()->set_lightning(1);
    view.world.set_weather("gale");
    audio::Sounds sounds;
    MatchSounds lake{sounds};

    for (int tenth = 0; tenth < 330; ++tenth) {
        moment.match_seconds = static_cast<float>(tenth) / 10;
        lake.update(moment, 0.1F);
    }

    EXPECT_EQ(sounds.soundscape.ambience, audio::Ambience::LakeByDay);
    EXPECT_EQ(sounds.soundscape.weather, audio::Ambience::Downpour);
    EXPECT_EQ(std::ranges::count(sounds.requests, audio::Cue::FarThunder, &audio::Request::cue), 3);
}

// F73
TEST_F(AFightingMoment, ByBehavioursSlipsAboveTheMarkWhateverTheButtonDoes) {
    content.add_moves()->set_id("tug");
    view.gauges.set_move("tug");
    EXPECT_FALSE(moment.slipping());
    view.gauges.set_over_drag(true);
    EXPECT_TRUE(moment.slipping());
}

// F89
TEST(AStockBehaviour, NeverTellsTwoAnswersWithOneSoundOrOnePosture) {
    const pb::Content& content = stock_content();
    for (const pb::Behaviour& behaviour : content.behaviours()) {
        std::set<std::string> ids;
        for (const pb::Pattern& pattern : behaviour.patterns())
            ids.insert(pattern.moves().begin(), pattern.moves().end());
        std::set<audio::Cue> cues;
        std::set<std::array<float, 4>> postures;
        for (const std::string& id : ids) {
            pb::Event told;
            told.set_kind(pb::Event::KIND_MOVE_TOLD);
            told.set_id(id);
            audio::Sounds sounds;
            MatchSounds{sounds}.sound_event(told, content);
            ASSERT_EQ(sounds.requests.size(), 1) << id;
            cues.insert(sounds.requests[0].cue);
            const Posture posture = posture_of(look_of(*find_id(content.moves(), id)).sign(), true, 0.1F);
            postures.insert({posture.facing, posture.pitch, posture.roll, posture.vigour});
        }
        EXPECT_EQ(cues.size(), ids.size()) << behaviour.id();
        EXPECT_EQ(postures.size(), ids.size()) << behaviour.id();
    }
}

// F68
TEST(AStockWater, HasMusicAndAmbienceOfItsOwn) {
    const pb::Content& content = stock_content();
    const View view;
    std::set<audio::Music> tunes;
    std::set<audio::Ambience> ambiences;
    for (const Water& water : waters_of(content)) {
        for (const TimeOfDay hour : {TimeOfDay::Day, TimeOfDay::Night}) {
            audio::Sounds sounds;
            MatchSounds{sounds}.update({.content = content, .water = water, .view = view, .daylight = {hour}}, 0);
            tunes.insert(sounds.soundscape.music);
            ambiences.insert(sounds.soundscape.ambience);
        }
    }
    EXPECT_EQ(tunes.size(), content.waters_size());
    EXPECT_EQ(ambiences.size(), 2 * content.waters_size());
    EXPECT_FALSE(tunes.contains(audio::Music::None) || ambiences.contains(audio::Ambience::None));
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
