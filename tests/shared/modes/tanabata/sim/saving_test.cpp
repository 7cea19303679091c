#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

TEST(DamagedSaves, OneWithANumberOutOfRangeIsRefused) {
    Arena arena;
    arena.begin_wave();
    arena.run(200);
    pb::State sound;
    ASSERT_TRUE(sound.ParseFromString(arena.match.save().value()));
    EXPECT_NO_THROW(std::ignore = arena.rules->restore(sound.SerializeAsString()));

    const std::vector<std::pair<std::string, std::function<void(pb::State&)>>> cases{
        {"the holder", [](pb::State& state) { state.mutable_board()->mutable_standing()->set_pause_holder(3); }},
        {"the wave", [](pb::State& state) { state.mutable_board()->mutable_standing()->set_wave_began(999'999); }},
        {"a reserve", [](pb::State& state) { state.mutable_board()->set_reserves(0, 1e300); }},
        {"motion", [](pb::State& state) { state.mutable_enemies(0)->mutable_anchor()->set_speed(999'999'999); }},
        {"stacks",
         [](pb::State& state) { state.mutable_enemies(0)->mutable_traits()->set_reactive_stacks(999'999'999); }},
        {"the map",
         [](pb::State& state) {
             pb::Setting& setting = *state.mutable_board()->mutable_setting();
             for (int i = 0; i < 1000; ++i) *setting.add_waypoints() = setting.waypoints(i % 2);
         }},
    };
    for (const auto& [what, spoil] : cases) {
        pb::State state = sound;
        spoil(state);
        EXPECT_THAT([&] { std::ignore = arena.rules->restore(state.SerializeAsString()); },
                    testing::ThrowsMessage<std::runtime_error>(HasSubstr(what)));
    }
}

TEST(Saves, OneFromBeforeEnemiesHadTraitsKeepsTheirStacksAndLayers) {
    Arena arena;
    arena.begin_wave();
    arena.run(200);
    pb::State earlier;
    ASSERT_TRUE(earlier.ParseFromString(arena.match.save().value()));
    pb::State::Enemy& enemy = *earlier.mutable_enemies(0);
    enemy.clear_traits();
    enemy.set_reactive_stacks(2);
    enemy.set_layers(3);
    const World world = restore_world(arena.world.catalog, earlier.SerializeAsString());
    EXPECT_EQ(world.enemies.at(0).traits, (EnemyTraits{.reactive_stacks = 2, .layers = 3}));
}

}  // namespace
}  // namespace leyline::tanabata
