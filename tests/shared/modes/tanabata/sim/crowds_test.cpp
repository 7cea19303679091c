#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

TEST(Crowds, HealersAreCountedAsTheyComeMoveAndGo) {
    Arena arena{{.mod = R"({"rounds": {"health": 100000}, "waves": [{"id": "1", "abilities": ["healer_aura", "rush"],
                            "spawn_interval": 0.3, "groups": [{"enemy": "flyer", "count": 60}]}]})"}};
    World& world = arena.world;
    const auto radius = static_cast<int>(world.content().abilities().healer_radius());
    arena.begin_wave();
    int most = 0;
    for (int round = 0; world.standing.phase == pb::PHASE_WAVE; ++round) {
        if (round % 9 == 8 && !world.enemies.empty()) dismiss(world, world.enemies[world.enemies.size() / 2]);
        sweep_enemies(world);
        for (const Enemy& enemy : world.enemies) {
            const auto is_near = [&](const Enemy& other) { return steps_between(other.hex, enemy.hex) <= radius; };
            ASSERT_EQ(healers_near(world, enemy), std::ranges::count_if(world.enemies, is_near) - 1);
            most = std::max(most, healers_near(world, enemy));
        }
        arena.run(20);
    }
    EXPECT_GT(most, 3);
}

// T77
TEST(Crowds, ShredsDoNotPileUpWithoutEnd) {
    Lane lane;
    lane.build("na3", kPost);
    Enemy& enemy = lane.add();
    for (int i = 0; i < 1200; ++i) lane.strike(kPost, enemy);
    EXPECT_THAT(enemy.afflictions, SizeIs(1000));
}

// T77
TEST(Crowds, ATowerHoldsItsFireWhileTheAirIsFull) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.mine(kPit);
    const Enemy& enemy = lane.add();
    while (lane.world.projectiles.size() < 10'000) launch(lane.world, 0, enemy, 1);
    EXPECT_FALSE(attack(lane.world, 0));
    lane.world.projectiles.pop_back();
    EXPECT_TRUE(attack(lane.world, 0));
}

TEST(Crowds, ALevelPastTheListOfCostsIsFoundWithoutCountingUpToIt) {
    Arena arena{{.mod = R"({"rounds": {"kill_xp": 1000, "level_costs": [5, 3], "later_level_cost_step": 0}})"}};
    arena.world.score.kills = 1'000'000;
    const Level level = level_of(arena.world);
    EXPECT_EQ(level.level, 2 + 999'999'995 / 3);
    EXPECT_EQ(level.xp, 999'999'995 % 3);
}

}  // namespace
}  // namespace leyline::tanabata
