#include "tests/shared/modes/arcanum/arena.hpp"

#include "leyline/v1/arcanum/state.pb.h"
#include "shared/core/files.hpp"
#include "tests/shared/modes/arcanum/monkey.hpp"
#include "tests/support/paths.hpp"

namespace leyline::arcanum {
namespace {

TEST(Damaged, ASaveWhoseTimeWarpRunsBackwardsIsRefused) {
    pb::State state;
    ASSERT_TRUE(state.ParseFromString(Monkey{7}.start()->save().value()));
    const auto restore = [&state] { std::ignore = Monkey::rules().restore(state.SerializeAsString()); };
    state.add_warps()->set_strength(0.5);
    EXPECT_NO_THROW(restore());
    state.mutable_warps(0)->set_strength(-0.5);
    EXPECT_THAT(restore, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("TimedEffect.strength")));
}

TEST(Damaged, ASaveWithANumberOutOfRangeIsRefused) {
    Arena arena{{.players = 2}};
    arena.build("archer", {5, 7});
    arena.walk("dummy", 7);
    arena.walk("dummy", 6);
    arena.run_until([&] { return !arena.world.shots.empty(); });
    pb::State sound;
    ASSERT_TRUE(sound.ParseFromString(arena.match.save().value()));
    EXPECT_NO_THROW(std::ignore = arena.rules->restore(sound.SerializeAsString()));

    const std::vector<std::pair<std::string, std::function<void(pb::State&)>>> cases{
        {"the party", [](pb::State& state) { state.mutable_standing()->set_party(1); }},
        {"Setting.players", [](pb::State& state) { state.mutable_setting()->set_players(9); }},
        {"Standing.wave", [](pb::State& state) { state.mutable_standing()->set_wave(999'999'999); }},
        {"the size of a wave",
         [](pb::State& state) { state.mutable_standing()->mutable_next_wave(0)->set_count(999'999'999); }},
        {"the last id", [](pb::State& state) { state.set_last_id(1); }},
        {"an order of ids", [](pb::State& state) { state.mutable_enemies()->SwapElements(0, 1); }},
        {"a tower", [](pb::State& state) { state.mutable_towers(0)->set_owner(7); }},
        {"Player.gold", [](pb::State& state) { state.mutable_players(0)->set_gold(1e300); }},
        {"an enemy's health", [](pb::State& state) { state.mutable_enemies(0)->set_health(1e20); }},
        {"an enemy's motion",
         [](pb::State& state) { state.mutable_enemies(0)->mutable_anchor()->set_speed(999'999'999); }},
        {"an attack",
         [](pb::State& state) { state.mutable_shots(0)->mutable_attack()->mutable_stats(0)->set_flat(-9); }},
        {"World.paused_at_ms", [](pb::State& state) { state.set_paused_at_ms(1e300); }},
    };
    for (const auto& [what, spoil] : cases) {
        pb::State state = sound;
        spoil(state);
        EXPECT_THAT([&] { std::ignore = arena.rules->restore(state.SerializeAsString()); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(what)));
    }
}

TEST(Golden, ASaveOfTheFirstReleaseStillLoadsAndPlaysOn) {
    const auto match =
        Monkey::rules().restore(read_file(test::source_folder() / "tests/fixtures/arcanum/version_1.state"));
    EXPECT_EQ(match->summary().map(), "fork");
    EXPECT_EQ(match->summary().wave(), 2);
    for (int step = 0; step < 9000; ++step) match->step();
    EXPECT_GE(match->summary().score(), 2);
}

}  // namespace
}  // namespace leyline::arcanum
