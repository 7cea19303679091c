#include "tests/shared/modes/arcanum/arena.hpp"

#include "shared/modes/arcanum/model/validation.hpp"

namespace leyline::arcanum {
namespace {

// A3
TEST(Units, RangeIsInclusiveAndTiesGoToTheOlder) {
    Arena arena;
    arena.build("archer", {5, 7}, 2);
    const double edge = 5 + std::sqrt(15.0);  // 4 from the tower
    const EntityId beyond = arena.stand("dummy", edge + 0.01);
    const EntityId older = arena.stand("dummy", edge - 0.0001);
    const EntityId younger = arena.stand("dummy", edge - 0.0001);
    arena.volley();

    EXPECT_THAT(arena.hits(older), ElementsAre(14));
    EXPECT_THAT(arena.hits(younger), IsEmpty());
    EXPECT_THAT(arena.hits(beyond), IsEmpty());
    EXPECT_TRUE(within({0, 0}, {4, 0}, 3.6 + 0.4));
}

// A3
TEST(Units, GoldKeepsFractionsAndPricesSeeOnlyWholePieces) {
    Arena arena;
    arena.player().gold = 49.9;
    EXPECT_EQ(arena.ask(build_command({5, 7}, "archer")), pb::REFUSAL_NOT_ENOUGH_GOLD);
    arena.player().gold = 50.5;
    arena.order(build_command({5, 7}, "archer"));
    EXPECT_EQ(arena.player().gold, 0.5);
}

// A4
TEST(Tiles, OnlyAFreePlotTakesATower) {
    Arena arena;
    EXPECT_EQ(arena.ask(build_command({5, 7}, "archer")), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.ask(build_command({5, 7}, "archer")), pb::REFUSAL_TILE_TAKEN);
    for (const Tile tile : {Tile{5, 8}, Tile{2, 1}, Tile{3, 11}, Tile{10, 11}, Tile{0, 0}, Tile{0, 8}, Tile{23, 8}}) {
        EXPECT_EQ(arena.ask(build_command(tile, "archer")), pb::REFUSAL_NOT_A_PLOT);
    }
    EXPECT_EQ(arena.ask(build_command({24, 7}, "archer")), pb::REFUSAL_OFF_MAP);
    EXPECT_EQ(arena.ask(build_command({6, 7}, "cannon")), pb::REFUSAL_UNKNOWN_TOWER);
    EXPECT_EQ(arena.player().gold, 200);
}

// A5
TEST(Routes, ArrivalsTakeTheBranchesOfAForkInTurnNorthFirst) {
    Arena arena{{.map = "fork"}};
    const EntityId second = arena.walk("dummy", 1);
    const EntityId first = arena.walk("dummy", 2);
    const EntityId third = arena.walk("dummy", 0);
    arena.run(300);

    EXPECT_EQ(arena.enemy(first).at, (Point{5, 6}));
    EXPECT_EQ(arena.enemy(second).at, (Point{4, 10}));
    EXPECT_EQ(arena.enemy(third).at, (Point{3, 6}));
}

// A5
TEST(Routes, TwoSpawnsAlternateUpperFirst) {
    Arena arena{{.map = "gates"}};
    arena.order(call_wave_command(1));
    arena.run(200);

    ASSERT_THAT(arena.world.enemies, SizeIs(3));
    EXPECT_EQ(arena.world.enemies[0].at.y, 2);
    EXPECT_EQ(arena.world.enemies[1].at.y, 8);
    EXPECT_EQ(arena.world.enemies[2].at.y, 2);
}

// A5, A46
TEST(Routes, AnOpeningGateTurnsEachEnemyFromItsNextTile) {
    Arena arena{{.map = "gates"}};
    const EntityId past_the_gate = arena.walk("dummy", 6.25);
    EXPECT_FALSE(gates_open_next(arena.world));
    arena.skip_to(2);
    EXPECT_TRUE(gates_open_next(arena.world));
    arena.order(call_wave_command(2));

    EXPECT_EQ(arena.world.setting.field[(Tile{5, 3})], Ground::Road);
    arena.run(45);
    EXPECT_EQ(arena.enemy(past_the_gate).at, (Point{7, 2}));
    arena.run(180);
    EXPECT_EQ(arena.enemy(past_the_gate).at, (Point{5, 3}));
}

// A6
TEST(Ley, ALineOrAWellBesideATowerAttunesIt) {
    Arena arena;
    const TowerFigures plain = arena.figures(arena.build("archer", {5, 7}));
    const TowerFigures by_line = arena.figures(arena.build("archer", {3, 10}));
    const TowerFigures by_well = arena.figures(arena.build("archer", {10, 10}));

    EXPECT_DOUBLE_EQ(plain.damage, 8);
    EXPECT_DOUBLE_EQ(by_line.damage, 9.6);
    EXPECT_DOUBLE_EQ(by_well.damage, 10.8);
    EXPECT_DOUBLE_EQ(by_line.range, 4);
    EXPECT_DOUBLE_EQ(by_well.range, 4);
}

// A6, A35
TEST(Ley, ManaFlowsOnceWaveOneStartsAndFasterWithLey) {
    Arena arena{{.mod = R"({"field": {"attuned_mana_limit": 0.25}})"}};
    const auto gain_in_a_second = [&arena] {
        const double before = arena.player().mana;
        arena.run(60);
        return arena.player().mana - before;
    };
    EXPECT_EQ(arena.player().mana, 50);
    EXPECT_EQ(gain_in_a_second(), 0);
    arena.begin();
    EXPECT_NEAR(gain_in_a_second(), 1.5, kClose);
    arena.build("archer", {3, 10});
    arena.build("archer", {10, 10});
    EXPECT_NEAR(gain_in_a_second(), 1.7, kClose);
    arena.build("archer", {20, 10});
    EXPECT_NEAR(gain_in_a_second(), 1.75, kClose);
    arena.hero().at = {3, 11};
    EXPECT_NEAR(gain_in_a_second(), 3.75, kClose);
    arena.run(1200);
    EXPECT_EQ(arena.player().mana, 100);
}

// A7
TEST(Citadel, ALeakCostsHealthAndPaysNothingAndAtZeroTheRunIsLost) {
    Arena arena;
    arena.begin();
    arena.walk("golem", 22.9);
    arena.run_until(pb::EVENT_KIND_LEAK);
    EXPECT_EQ(arena.world.standing.citadel, 17);
    EXPECT_EQ(arena.player().gold, 250);
    EXPECT_THAT(arena.world.enemies, IsEmpty());

    arena.walk("lich_king", 22.9);
    arena.run_until(pb::EVENT_KIND_DEFEAT);
    EXPECT_TRUE(arena.match.pace().over);
    EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_LOST);
    EXPECT_EQ(arena.ask(build_command({5, 7}, "archer")), pb::REFUSAL_MATCH_OVER);
}

// A67
TEST(Citadel, FallingWithTheLastEnemyIsDefeatButABossSlainThenStillGivesEssence) {
    Arena arena;
    arena.skip_to(20);
    arena.order(call_wave_command(20));
    arena.world.spawning.clear();
    open_wave(arena.world, 20)->left = 0;
    arena.world.standing.citadel = 1;
    arena.walk("goblin", 22.99, {.wave = 20});
    arena.slay(arena.walk("dragon", 5, {.wave = 20}));
    arena.run(1);

    EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_LOST);
    const auto changes = arena.match.take_changes();
    ASSERT_THAT(changes, SizeIs(1));
    EXPECT_EQ(changes[0].key(), "boss:wave20:0");
}

// A68, A55
TEST(Citadel, AnEnemyThatDiesAsItArrivesPaysAndDoesNotLeak) {
    Arena arena;
    arena.hero().at = {0, 0};
    const EntityId runner = arena.walk("dummy", 22.5);
    arena.apply(runner, {{pb::STAT_BURN_PER_TIER, 5000}});  // its first beat falls in the tick of arrival
    arena.run(30);

    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_DEATH), ElementsAre(30));
    EXPECT_EQ(arena.events(pb::EVENT_KIND_DEATH)[0].at, (Point{23, 8}));
    EXPECT_EQ(arena.world.standing.citadel, 20);
    EXPECT_EQ(arena.player().gold, 260);
}

// A21
TEST(Walls, AreRefusedOffTheRoadNearASpawnUnderAnEnemyAndPastTheLimit) {
    Arena arena;
    arena.player().gold = 299;
    arena.stand("orc", 6.2);
    arena.stand("dragon", 7);
    EXPECT_EQ(arena.ask(wall_command({5, 7})), pb::REFUSAL_NOT_ROAD);
    EXPECT_EQ(arena.ask(wall_command({23, 8})), pb::REFUSAL_NOT_ROAD);
    EXPECT_EQ(arena.ask(wall_command({2, 8})), pb::REFUSAL_NEAR_SPAWN);
    EXPECT_EQ(arena.ask(wall_command({6, 8})), pb::REFUSAL_ENEMY_IN_THE_WAY);
    for (const int x : {3, 7, 8}) EXPECT_EQ(arena.ask(wall_command({x, 8})), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.ask(wall_command({8, 8})), pb::REFUSAL_TILE_TAKEN);
    arena.order(wall_command({9, 8}));
    EXPECT_EQ(arena.ask(wall_command({10, 8})), pb::REFUSAL_WALL_LIMIT);
    EXPECT_EQ(arena.player().gold, 59);
}

// A21, A5
TEST(Walls, HaltGroundEnemiesAtTheEdgeUntilTheyFallAndLeaveRubble) {
    Arena arena;
    arena.begin();
    const EntityId wall = arena.wall(6);
    const EntityId first = arena.walk("dummy", 5);
    const EntityId second = arena.walk("dummy", 4.9);
    arena.run(60);
    EXPECT_NEAR(arena.x(first), 5.5, 0.001);
    EXPECT_NEAR(arena.x(second), 5.5, 0.001);
    EXPECT_THAT(arena.blows(wall), ElementsAre(10, 10));

    arena.run_until(pb::EVENT_KIND_WALL_FELL);
    arena.run(1199);
    EXPECT_EQ(arena.ask(wall_command({6, 8})), pb::REFUSAL_RUBBLE);
    arena.run(1);
    EXPECT_EQ(arena.ask(wall_command({6, 8})), pb::REFUSAL_NONE);
}

// A43, A44, A45, A46
TEST(Maps, TheCampaignHasTwelveMapsWithTheFirstFourAmongThem) {
    const pb::Content& content = catalog_of(stock_rules())->content();
    const std::vector<const pb::Map*> maps = campaign_maps(content);
    ASSERT_THAT(maps, SizeIs(12));
    const auto routes = [&maps](int index) { return shortest_routes(field_of(*maps[index])); };

    EXPECT_EQ(maps[0]->id(), "kings_road");
    EXPECT_THAT(routes(0), SizeIs(1));
    EXPECT_THAT(maps[0]->lent_runes(), ElementsAre("burn", "frost"));

    EXPECT_EQ(maps[2]->id(), "whispering_woods");
    EXPECT_THAT(routes(2), SizeIs(4));

    EXPECT_EQ(maps[5]->id(), "frostfall_pass");
    EXPECT_THAT(routes(5), SizeIs(2));
    EXPECT_GT(maps[5]->chill_seconds(), 0);
    EXPECT_LT(maps[5]->burn_seconds(), 0);

    EXPECT_EQ(maps[11]->id(), "obsidian_keep");
    Field opened = field_of(*maps[11]);
    EXPECT_THAT(tiles_of(opened, Ground::Gate), SizeIs(2));
    std::ranges::replace(opened.cells, Ground::Gate, Ground::Road);
    EXPECT_LT(shortest_routes(opened)[0].length(), routes(11)[0].length());
    EXPECT_EQ(maps[11]->waves(19).groups(0).enemy(), "lich_king");
}

// A47, A86, A112
TEST(Maps, EachOfTheCampaignHasItsOwnWavesAndTwoChallengesAndNothingIdleOrHidden) {
    const pb::Content& content = catalog_of(stock_rules())->content();
    for (const pb::Map* map : campaign_maps(content)) {
        EXPECT_GE(map->waves_size(), 12) << map->id();
        EXPECT_EQ(map->challenges_size(), 2) << map->id();
        EXPECT_THAT(map->difficulties(), IsEmpty()) << map->id();
    }
    for (const ContentError& idle : find_idle_parts(content)) ADD_FAILURE() << idle.what();
}

// A44, A45, A46
TEST(Maps, SwellAppendAndReplaceGroups) {
    Arena arena{{.map = "fork"}};
    const auto wave_14 = compose_wave(arena.world, 14);
    ASSERT_THAT(wave_14, SizeIs(4));
    EXPECT_EQ(wave_14[2].count, 20);
    EXPECT_EQ(wave_14[3].enemy->id(), "troll");
    EXPECT_EQ(compose_wave(arena.world, 20)[0].enemy->id(), "lich_king");
    EXPECT_EQ(compose_wave(arena.world, 20)[0].count, 1);
}

// A45
TEST(Maps, SnowLengthensChillAndShortensBurn) {
    Arena arena{{.map = "fork"}};
    const EntityId dummy = arena.stand("dummy", 1);
    arena.apply(dummy, {{pb::STAT_CHILL, 1}, {pb::STAT_BURN_PER_TIER, 2}});
    EXPECT_EQ(arena.run_until([&] { return arena.on(dummy).chill == 0; }), 180);
    EXPECT_THAT(arena.hits(dummy), SizeIs(4));
}

TEST(Maps, OnlyATestingMatchChangesItsGroundAndThenItEarnsNothing) {
    Arena arena;
    EXPECT_EQ(arena.ask(ground_command({0, 0}, Ground::Plot)), pb::REFUSAL_TESTING_ONLY);
    arena.world.setting.testing = true;
    const EntityId archer = arena.build("archer", {5, 7});
    EXPECT_EQ(arena.ask(ground_command({5, 8}, Ground::Blocked)), pb::REFUSAL_BREAKS_THE_MAP);
    EXPECT_EQ(arena.ask(ground_command({5, 7}, Ground::Open)), pb::REFUSAL_TILE_TAKEN);
    EXPECT_FALSE(arena.match.summary().practice());

    arena.order(ground_command({5, 6}, Ground::LeyWell));
    EXPECT_DOUBLE_EQ(arena.world.work_of(arena.tower(archer)).figures.power, 1.35);
    arena.win();
    EXPECT_TRUE(arena.match.summary().practice());
    EXPECT_THAT(arena.match.take_changes(), IsEmpty());
}

}  // namespace
}  // namespace leyline::arcanum
