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
    const auto rules =
        load_rules(mode(), std::array{ContentFile{"mod.json", R"({"maps": [{"id": "kings_road", "waves": [
        {"id": "2", "groups": [{"count": 1, "enemy": "dragon", "pattern": "march"}]}], "health": 0.2}]})"}});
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

// A56
TEST(BattleSounds, ASpecialisationAHeroAndADeviceHaveTheirOwn) {
    const auto catalog = catalog_of(*load_rules(mode()));
    const pb::Content& content = catalog->content();
    View view = view_of_map(catalog, *find_id(content.maps(), "ember_forge"));
    view.towers.push_back({.id = {1},
                           .kind = find_id(content.towers(), "archer"),
                           .tier = kTiers,
                           .specialisation = find_specialisation(content, "repeater")});
    view.players.push_back({.hero = {.id = {2}}, .mastery = {.hero = find_id(content.heroes(), "knight")}});
    view.events = {{.kind = pb::EVENT_KIND_ATTACK, .source = {1}, .subject = "archer"},
                   {.kind = pb::EVENT_KIND_ATTACK, .source = {2}},
                   {.kind = pb::EVENT_KIND_DEVICE_USED, .subject = "anvil"},
                   {.kind = pb::EVENT_KIND_HAZARD_WARNED, .subject = "anvil"},
                   {.kind = pb::EVENT_KIND_HAZARD_WARNED, .subject = "road_vents"}};
    audio::Sounds sounds;

    sound_events(view, sounds);

    std::vector<Cue> cues(sounds.requests.size());
    std::ranges::transform(sounds.requests, cues.begin(), &audio::Request::cue);
    EXPECT_THAT(cues, testing::ElementsAre(Cue::Volley, Cue::Sword, Cue::Hammer, Cue::Omen));
}

}  // namespace
}  // namespace leyline::arcanum::front
