#include "shared/match/snapshots.hpp"
#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

void crowd(Arena& arena, std::string_view kind, int count, double x = 5) {
    for (int i = 0; i < count; ++i) arena.stand(kind, x);
}

// A83
TEST(Crowds, AWaveWaitsAtTheSpawnWhileTheFieldIsFull) {
    Arena arena{{.mod = R"({"patterns": [{"id": "flood"}],
                            "waves": [{"id": "1", "groups": [{"count": 30, "enemy": "dummy", "pattern": "flood"}]}]})"}};
    crowd(arena, "dummy", 4990);
    arena.order(call_wave_command(1));
    arena.run(2);
    EXPECT_THAT(arena.world.enemies, SizeIs(5000));
    for (int i = 0; i < 100; ++i) arena.slay(arena.world.enemies[i].id);
    arena.run(2);
    EXPECT_THAT(arena.world.enemies, SizeIs(4920));
}

// A83
TEST(Crowds, OnlySoManyBurstsGoOffInOneTick) {
    Arena arena;
    arena.world.reports_events = false;
    crowd(arena, "dummy", 600);
    const EntityId witness = arena.stand("dummy", 5, 1e6);
    const auto kill_hexed = [&arena](EntityId id) {
        arena.on(id).hex = {.effect = {1, Ticks{1000}}, .burst = 1, .burst_limit = 1};
        arena.slay(id);
    };
    for (int i = 1; i < 600; ++i) kill_hexed(arena.world.enemies[i].id);
    arena.run(1);
    EXPECT_EQ(arena.enemy(witness).health, 1e6 - 512);
    kill_hexed(arena.world.enemies[0].id);
    arena.run(1);
    EXPECT_EQ(arena.enemy(witness).health, 1e6 - 513);
}

// A83
TEST(Crowds, RaisersTakeTurnsAndNoneIsPassedOver) {
    Arena arena{{.mod = R"({"enemies": [{"id": "necromancer", "ability": {"every_seconds": 0.1}}]})"}};
    crowd(arena, "necromancer", 200, 2);
    const EntityId last = arena.stand("necromancer", 15);
    arena.run(10);
    arena.slay(arena.stand("goblin", 15));
    arena.run(1 + 4);
    EXPECT_THAT(arena.events(pb::EVENT_KIND_RAISE), ElementsAre(testing::Field(&Event::source, last)));
}

// A83
TEST(Crowds, WarningsShotsAndEchoesDoNotPileUp) {
    Arena arena{{.mod = R"({"combat": {"shot_speed": 1, "echo_seconds": 3600},
        "enemies": [{"id": "dummy", "health": 1e7, "ability": {"kind": "ring", "every_seconds": 0.1, "warning_seconds": 3600}}],
        "towers": [{"id": "archer", "modifiers": [{"stat": "echo_period", "flat": 1}],
                    "tiers": [{"range": 40, "cooldown_seconds": 0.02}, {"range": 1, "cooldown_seconds": 1},
                              {"range": 1, "cooldown_seconds": 1}]}]})"}};
    crowd(arena, "dummy", 10, 20);
    for (int x = 4; x < 8; ++x) arena.build("archer", {x, 7});
    arena.run(600);
    EXPECT_THAT(arena.world.zones, SizeIs(256));
    EXPECT_THAT(arena.world.shots, SizeIs(2000));
    EXPECT_THAT(arena.world.echoes, SizeIs(2000));
}

// A83
TEST(Crowds, AMapThatIsAllRoadMakesOnlySoManyRoutes) {
    std::string rows = R"("S=======================")";
    for (int y = 1; y < 15; ++y) rows += R"(, "========================")";
    Arena arena{{.mod = R"({"field": {"citadel_health": 100000}, "maps": [{"id": "arena", "rows": [)" + rows +
                        R"(, "o======================C"]}]})"}};
    arena.begin();
    for (int i = 0; i < 3000; ++i) {
        arena.walk("goblin", 0);
        arena.run(1);
    }
    arena.run_until([&] { return arena.world.enemies.empty(); });
    EXPECT_THAT(arena.world.routes, SizeIs(testing::AllOf(testing::Ge(4000), testing::Le(4002))));
}

TEST(Crowds, AViewerFollowsMassDeathAndNewcomersInOneSnapshot) {
    Arena arena;
    crowd(arena, "dummy", 300);
    View view{arena.world.catalog};
    v1::Snapshot snapshot;
    take_delta(arena.match, snapshot);
    take_keyframe(arena.match, snapshot);
    view.apply(snapshot);
    for (const int newcomers : {10, 400}) {
        for (std::size_t i = 0; i < arena.world.enemies.size(); i += 2) arena.slay(arena.world.enemies[i].id);
        arena.run(1);
        crowd(arena, "goblin", newcomers);
        take_delta(arena.match, snapshot);
        view.apply(snapshot);
        EXPECT_TRUE(std::ranges::equal(view.enemies, arena.world.enemies, [](const EnemySeen& seen, const Enemy& real) {
            return seen.id == real.id && seen.traits == real.traits;
        }));
    }
}

}  // namespace
}  // namespace leyline::arcanum
