#include "tests/shared/modes/arcanum/arena.hpp"

#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {
namespace {

std::vector<int> spawn_ticks(Arena& arena, int wave) {
    arena.skip_to(wave);
    arena.order(call_wave_command(wave));
    std::vector<int> ticks;
    arena.run_until([&] {
        for (const Enemy& enemy : arena.world.enemies) {
            ticks.push_back(arena.world.tick.count());
            arena.slay(enemy.id);
        }
        return arena.world.spawning.empty();
    });
    return ticks;
}

// A42
TEST(Waves, GroupsFollowEachOtherInTheirPatterns) {
    Arena arena{{.mod = R"({"waves": [{"id": "2", "groups": [
        {"count": 2, "enemy": "orc", "pattern": "stream"}, {"count": 2, "enemy": "orc", "pattern": "rush"},
        {"count": 7, "enemy": "warg", "pattern": "packs"}]}]})"}};
    EXPECT_THAT(spawn_ticks(arena, 2), ElementsAre(1, 91, 271, 307, 487, 502, 517, 532, 547, 727, 742));
}

// A42
TEST(Waves, InTheStockTableEveryFifthIsEliteAndEveryTenthHasABoss) {
    const pb::Content& content = catalog_of(stock_rules())->content();
    for (int wave = 1; wave <= 20; ++wave) {
        const auto groups = wave_groups(content, pb::Map{}, wave);
        EXPECT_EQ(std::ranges::any_of(groups, &WaveGroup::elite), wave % 5 == 0) << wave;
        EXPECT_EQ(groups[0].enemy->boss(), wave % 10 == 0) << wave;
    }
}

// A41, A38
TEST(Waves, TheFirstWaitsToBeCalledAndPaysNoBonus) {
    Arena arena;
    arena.run(3600);
    EXPECT_EQ(arena.world.standing.wave, 0);
    EXPECT_EQ(arena.world.standing.next_wave.at(0).count, 8);
    EXPECT_EQ(arena.ask(call_wave_command(2)), pb::REFUSAL_WAVE_NOT_READY);
    arena.sweep_wave();
    EXPECT_EQ(arena.player().gold, 250 + 8 * 5 + 22);
}

// A41
TEST(Waves, TheCountdownStartsOnceAllHaveSpawnedAndRunsThirtySeconds) {
    Arena arena;
    arena.order(call_wave_command(1));
    arena.run(631);
    EXPECT_EQ(arena.ask(call_wave_command(2)), pb::REFUSAL_WAVE_NOT_READY);
    arena.run_until(pb::EVENT_KIND_WAVE_STARTED, 2);
    EXPECT_EQ(arena.world.tick, Ticks{632 + 1800});
}

// A41
TEST(Waves, TheCountdownWaitsForTheBoss) {
    Arena arena;
    arena.order(call_wave_command(1));
    const EntityId dragon = arena.stand("dragon", 5);
    arena.run(900);
    EXPECT_EQ(arena.world.standing.next_wave_at, kNever);
    arena.slay(dragon);
    arena.run(2);
    EXPECT_EQ(arena.world.standing.next_wave_at, arena.world.tick + Ticks{1800});
}

// A41, A77
TEST(Waves, CallingEarlyPaysForEachWholeSecondOnce) {
    Arena arena;
    arena.sweep_wave();
    arena.run(70);
    const double gold = arena.player().gold;
    arena.order(call_wave_command(2));
    EXPECT_EQ(arena.ask(call_wave_command(2)), pb::REFUSAL_WAVE_ALREADY_STARTED);
    EXPECT_EQ(arena.player().gold, gold + 28);
}

// A76, A38
TEST(Waves, OverlapAndEachClearsAndPaysByItself) {
    Arena arena;
    arena.order(call_wave_command(1));
    arena.world.standing.citadel = 100;
    const EntityId straggler = arena.stand("dummy", 5);
    arena.run_until([&] { return arena.world.standing.next_wave_at != kNever; });
    arena.order(call_wave_command(2));
    arena.run(1);
    EXPECT_DOUBLE_EQ(arena.world.enemies.back().health, 26.4);
    arena.run_until(pb::EVENT_KIND_WAVE_CLEARED);
    EXPECT_EQ(arena.events(pb::EVENT_KIND_WAVE_CLEARED)[0].amount, 2);
    EXPECT_EQ(arena.events(pb::EVENT_KIND_GOLD).back().amount, 24);
    EXPECT_EQ(arena.enemy(straggler).max_health, 1000);

    arena.slay(straggler);
    arena.run(1);
    EXPECT_EQ(arena.events(pb::EVENT_KIND_GOLD).back().amount, 22);
    EXPECT_EQ(arena.world.standing.waves_cleared, 2);
}

// A41
TEST(Time, SpeedAndPauseSetThePaceAndAPauseRefusesOnlyMovesAndSpells) {
    Arena arena;
    arena.order(speed_command(3));
    EXPECT_EQ(arena.match.pace().speed, 3);
    EXPECT_EQ(arena.ask(speed_command(4)), pb::REFUSAL_UNKNOWN_SPEED);
    EXPECT_EQ(arena.ask(speed_command(0)), pb::REFUSAL_UNKNOWN_SPEED);
    arena.order(pause_command(true));
    EXPECT_EQ(arena.match.pace().speed, 0);
    EXPECT_EQ(arena.ask(move_command({20, 8})), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.ask(cast_command("fireball", {20, 8})), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.ask(build_command({5, 7}, "archer")), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.ask(call_wave_command(1)), pb::REFUSAL_NONE);
    arena.order(pause_command(false));
    EXPECT_EQ(arena.match.pace().speed, 3);
}

// A39
TEST(Selling, BeforeWaveOneRefundsAllAndLeavesNoRubble) {
    Arena arena;
    arena.order(build_command({5, 7}, "archer"));
    arena.order(inscribe_command({5, 7}, 0, "hex"));
    arena.order(wall_command({5, 8}));
    arena.order(sell_command({5, 7}));
    arena.order(sell_command({5, 8}));
    EXPECT_EQ(arena.player().gold, 250);
    EXPECT_THAT(arena.world.rubble, IsEmpty());
}

// A39, A3
TEST(Selling, LaterRefundsSeventyPercentRoundedDownOfWhatIsStillThere) {
    Arena arena;
    arena.begin();
    arena.build("archer", {5, 7}, 2, {"hex"});
    arena.order(inscribe_command({5, 7}, 0, "curse"));
    arena.player().gold = 0;
    arena.order(sell_command({5, 7}));
    EXPECT_EQ(arena.player().gold, 129);

    hurt_ally(arena.world, arena.wall(5), 300, {});
    arena.order(sell_command({5, 8}));
    EXPECT_EQ(arena.player().gold, 129 + 21);
    EXPECT_EQ(arena.ask(wall_command({5, 8})), pb::REFUSAL_RUBBLE);
    EXPECT_EQ(refund(arena.world, arena.tower(arena.build("stormcaller", {6, 7}))), 63);
}

// A40, A47
TEST(Essence, ABossPaysAtOnceTimesTheDifficulty) {
    Arena arena{{.difficulty = "heroic"}};
    arena.skip_to(10);
    arena.order(call_wave_command(10));
    arena.run(1);
    arena.slay(arena.world.enemies.at(0).id);
    arena.run(1);

    const auto changes = arena.match.take_changes();
    ASSERT_THAT(changes, SizeIs(1));
    EXPECT_EQ(changes[0].key(), "boss:wave10:0");
    EXPECT_EQ(changes[0].payments(0).amount(), 15);
    EXPECT_EQ(changes[0].payments(0).reason(), "boss:dragon");
    EXPECT_THAT(arena.match.take_changes(), IsEmpty());
}

// A51, A7
TEST(Endless, BeginsAfterTheWinIsRecordedAndACountdown) {
    Arena arena;
    EXPECT_EQ(arena.ask(endless_command()), pb::REFUSAL_NOT_WON);
    arena.win();
    EXPECT_EQ(arena.match.take_changes().back().key(), "victory");
    arena.run(3600);
    EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_WON);
    EXPECT_EQ(arena.match.summary().board(), "");
    EXPECT_FALSE(arena.match.pace().over);

    arena.order(endless_command());
    arena.run(1);
    EXPECT_EQ(arena.world.standing.next_wave_at, arena.world.tick + Ticks{1800});
    arena.sweep_wave();
    pb::ProgressChange change;
    ASSERT_TRUE(change.ParseFromString(arena.match.take_changes().at(0).detail()));
    EXPECT_EQ(change.records(0).endless_waves(), 21);

    arena.run_until(pb::EVENT_KIND_DEFEAT);
    const v1::RunSummary summary = arena.match.summary();
    EXPECT_EQ(summary.outcome(), v1::OUTCOME_WON);
    EXPECT_EQ(summary.score(), 21);
    EXPECT_EQ(summary.board(), "endless:arena:normal:1");
}

// A51
TEST(Endless, RepeatsTheLastTenRowsWithCompoundedHealth) {
    Arena arena{{.map = "fork"}};
    EXPECT_EQ(compose_wave(arena.world, 21), compose_wave(arena.world, 11));
    EXPECT_EQ(compose_wave(arena.world, 34), compose_wave(arena.world, 14));
    EXPECT_NEAR(arena.enemy(arena.walk("orc", 0, {.wave = 22})).health, 100 * 3.1 * 2 * 1.08 * 1.08, kClose);
}

// A51
TEST(Endless, BossesGiveEssenceUpToWaveFifty) {
    Arena arena;
    for (const int wave : {50, 60}) {
        arena.skip_to(wave);
        arena.sweep_wave();
    }
    EXPECT_EQ(arena.world.standing.essence, 20);
}

}  // namespace
}  // namespace leyline::arcanum
