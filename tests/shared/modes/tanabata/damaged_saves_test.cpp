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
        {"a figure", [](pb::State& state) { state.mutable_board()->set_reserves(0, 1e300); }},
        {"motion", [](pb::State& state) { state.mutable_enemies(0)->mutable_anchor()->set_speed(999'999'999); }},
        {"stacks", [](pb::State& state) { state.mutable_enemies(0)->set_reactive_stacks(999'999'999); }},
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

}  // namespace
}  // namespace leyline::tanabata
