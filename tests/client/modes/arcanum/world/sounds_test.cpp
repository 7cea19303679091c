#include "client/modes/arcanum/world/sounds.hpp"

#include <gmock/gmock.h>

#include "client/audio/cue.hpp"
#include "shared/match/bot_match.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {
namespace {

using audio::Cue;
using audio::Music;

// A56
TEST(BattleSounds, FollowARunThroughItsFirstBoss) {
    const auto rules = load_rules(mode());
    View view{catalog_of(*rules)};
    v1::MatchSetup setup;
    setup.set_seed(1);
    setup.set_players(1);
    *setup.mutable_host() = veteran_profile(view.content());
    BotMatch played{*rules, setup, "competent"};
    audio::Sounds sounds;
    std::vector<Music> pieces;
    while (!played.finished() && (pieces.size() < 2 || pieces[pieces.size() - 2] != Music::Boss)) {
        view.apply(played.advance());
        sound_events(view, sounds);
        const Music music = soundscape_of(view).music;
        if (music != Music::Menu && (pieces.empty() || pieces.back() != music)) pieces.push_back(music);
    }
    const auto times = [&](Cue cue) { return std::ranges::count(sounds.requests, cue, &audio::Request::cue); };

    EXPECT_THAT(pieces, testing::ElementsAre(Music::Battle, Music::Boss, Music::Battle));
    EXPECT_EQ(times(Cue::BossArrives), 1);
    EXPECT_EQ(times(Cue::WaveBegins), view.standing.wave);
    EXPECT_GT(times(Cue::Death), 0);
    EXPECT_GE(times(Cue::Build), std::ssize(view.towers));
}

}  // namespace
}  // namespace leyline::arcanum::front
