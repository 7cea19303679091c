#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

// A2, A17
TEST(Towers, TheStockContentKeepsTheFixedFigures) {
    const pb::Content& content = catalog_of(stock_rules())->content();
    std::vector<std::array<double, 4>> archer;
    for (const pb::Tier& tier : find_id(content.towers(), "archer")->tiers()) {
        archer.push_back({static_cast<double>(tier.cost()), tier.damage(), tier.range(), tier.cooldown_seconds()});
    }
    EXPECT_THAT(archer,
                ElementsAre(ElementsAre(50, 8, 3.6, 0.8), ElementsAre(75, 14, 4, 0.7), ElementsAre(120, 22, 4.4, 0.6)));
    for (int tier = 0; tier < 3; ++tier) {
        EXPECT_EQ(find_id(content.towers(), "stormcaller")->tiers(tier).chain_targets(), 3 + tier);
    }
    EXPECT_EQ(find_id(content.spells(), "time_warp")->figures().lasts_seconds(), 5);
    EXPECT_EQ(content.waves_size(), 20);
}

// A17, A73
TEST(Towers, EachTierIsPaidOnTopAndKeepsCooldownRunesAndMode) {
    Arena arena;
    const EntityId archer = arena.build("archer", {5, 7}, 1, {"seek"});
    const EntityId dummy = arena.stand("dummy", 5);
    arena.order(targeting_command({5, 7}, pb::TARGETING_WEAKEST));
    arena.run(10);
    arena.order(upgrade_command({5, 7}));
    arena.order(upgrade_command({5, 7}));
    EXPECT_EQ(arena.player().gold, 250 - 75 - 120);
    EXPECT_EQ(arena.ask(upgrade_command({5, 7})), pb::REFUSAL_TOP_TIER);
    EXPECT_EQ(arena.ask(upgrade_command({6, 7})), pb::REFUSAL_NOTHING_THERE);
    arena.run(90);

    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_ATTACK), ElementsAre(1, 49, 85));
    EXPECT_THAT(arena.hits(dummy), ElementsAre(8, 22, 22));
    EXPECT_EQ(arena.tower(archer).runes[0]->id(), "seek");
    EXPECT_EQ(arena.tower(archer).targeting, pb::TARGETING_WEAKEST);
}

// A17, A19
TEST(Towers, APyromancerSplashesInFullBurnsAndCannotHarmFlyers) {
    Arena arena;
    arena.build("pyromancer", {5, 7});
    const EntityId dragon = arena.stand("dragon", 6.5);
    const EntityId target = arena.stand("dummy", 6);
    const EntityId near = arena.stand("dummy", 5);
    const EntityId far = arena.stand("dummy", 4.9);
    arena.volley();

    EXPECT_THAT(arena.hits(target), ElementsAre(12));
    EXPECT_THAT(arena.hits(near), ElementsAre(12));
    EXPECT_EQ(arena.on(near).burn.effect.strength, 3);
    EXPECT_THAT(arena.hits(far), IsEmpty());
    EXPECT_THAT(arena.hits(dragon), IsEmpty());
}

// A17
TEST(Towers, ACryomancerChillsAllInItsSplash) {
    Arena arena;
    arena.build("cryomancer", {5, 7});
    const std::array row{arena.stand("dummy", 6), arena.stand("dummy", 5.4), arena.stand("dummy", 5.3)};
    arena.volley();
    EXPECT_THAT(arena.hits(row[1]), ElementsAre(6));
    EXPECT_EQ(arena.on(row[0]).chill, 2);
    EXPECT_EQ(arena.on(row[1]).chill, 2);
    EXPECT_EQ(arena.on(row[2]).chill, 0);
}

// A18
TEST(Targeting, EachModePicksItsEnemyAmongThoseItCanHarm) {
    for (const pb::Targeting mode :
         {pb::TARGETING_FIRST, pb::TARGETING_LAST, pb::TARGETING_STRONGEST, pb::TARGETING_WEAKEST}) {
        Arena arena;
        arena.build("archer", {5, 7});
        arena.order(targeting_command({5, 7}, mode));
        arena.stand("wraith", 8, 1);
        const std::array by_mode{arena.stand("dummy", 7, 500), arena.stand("dummy", 3, 500),
                                 arena.stand("dummy", 5, 900), arena.stand("dummy", 6, 950)};
        arena.enemy(by_mode[3]).health = 100;
        arena.run(1);
        EXPECT_EQ(arena.events(pb::EVENT_KIND_ATTACK).at(0).target, by_mode[mode]);
    }
}

// A19
TEST(Shots, FlyAtTwelveTilesASecondWithTheFiguresTheyLeftWith) {
    Arena arena;
    arena.build("archer", {5, 5});
    const EntityId dummy = arena.stand("dummy", 5);
    arena.run(1);
    arena.order(upgrade_command({5, 5}));
    arena.volley();
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_HIT), ElementsAre(15));
    EXPECT_THAT(arena.hits(dummy), ElementsAre(8));
}

// A19
TEST(Shots, WhoseTargetIsGoneLandWhereItWasWithOnlyTheirSplash) {
    Arena arena;
    arena.build("pyromancer", {5, 7}, 1, {"chain"});
    const EntityId target = arena.stand("dummy", 7);
    const EntityId near = arena.stand("dummy", 6.2);
    const EntityId a_jump_away = arena.stand("dummy", 5.5);
    arena.run(1);
    arena.slay(target);
    arena.volley();
    EXPECT_THAT(arena.hits(near), ElementsAre(12));
    EXPECT_THAT(arena.hits(a_jump_away), IsEmpty());
}

// A63
TEST(Shots, SplashThenLineThenJumpsNeverHitOneEnemyTwice) {
    Arena arena;
    const std::array row{arena.stand("dummy", 5), arena.stand("dummy", 5.5), arena.stand("dummy", 6.5),
                         arena.stand("dummy", 3.5), arena.stand("dummy", 1.5)};
    Attack attack{.from = {0, 8}, .damage = 100};
    for (const auto& [stat, value] : StatList{{pb::STAT_SPLASH, 1},
                                              {pb::STAT_LINE_DAMAGE, 0.5},
                                              {pb::STAT_LINE_LENGTH, 2},
                                              {pb::STAT_LINE_WIDTH, 1},
                                              {pb::STAT_JUMPS, 5},
                                              {pb::STAT_JUMP_DAMAGE, 0.25}}) {
        attack.stats.set(stat, value);
    }
    land(arena.world, attack, &arena.enemy(row[0]), {5, 8});

    EXPECT_THAT(arena.hits(row[0]), ElementsAre(100));
    EXPECT_THAT(arena.hits(row[1]), ElementsAre(100));
    EXPECT_THAT(arena.hits(row[2]), ElementsAre(50));
    EXPECT_THAT(arena.hits(row[3]), ElementsAre(25));
    EXPECT_THAT(arena.hits(row[4]), IsEmpty());
}

// A66
TEST(Selling, ShotsInFlightStillLandAndPayButEchoesAndVampireGainsAreLost) {
    Arena arena;
    const EntityId archer = arena.build("archer", {5, 5}, 3, {"echo", "vampire", "curse"});
    arena.world.work_of(arena.tower(archer)).attacks = 2;
    arena.stand("dummy", 6, 20);
    const EntityId survivor = arena.stand("dummy", 5);
    arena.run(1);
    arena.order(sell_command({5, 5}));
    const double gold = arena.player().gold;
    arena.run(60);

    EXPECT_EQ(arena.player().gold, gold + 12.5);
    EXPECT_EQ(arena.player().mana, 50);
    EXPECT_THAT(arena.hits(survivor), IsEmpty());
}

// A20
TEST(Chapel, HealsAlliesInRangeAndHealingAddsUp) {
    Arena arena;
    arena.wall(6);
    arena.wall(12);
    for (Wall& wall : arena.world.walls) wall.health = 100;
    arena.hero().at = {5, 6};
    arena.hero().health = 190;
    arena.hero().rested_at = Ticks{999};
    arena.build("chapel", {5, 7});
    arena.build("chapel", {7, 7}, 1, {"burn"});
    const std::array unreachable{arena.stand("wraith", 8), arena.stand("dragon", 8)};
    arena.run(1);

    EXPECT_EQ(arena.world.walls[0].health, 160);
    EXPECT_EQ(arena.world.walls[1].health, 100);
    EXPECT_EQ(arena.hero().health, 200);
    for (const EntityId enemy : unreachable) EXPECT_TRUE(arena.on(enemy).burn.effect.active());
}

// A20
TEST(Chapel, TheBestBlessingCountsAndChapelsGetNone) {
    Arena arena;
    const EntityId archer = arena.build("archer", {5, 7});
    const EntityId distant = arena.build("archer", {14, 7});
    const EntityId small = arena.build("chapel", {6, 7}, 1, {"pierce"});
    arena.build("chapel", {4, 7}, 2);
    arena.stand("dummy", 5);
    arena.run(41);

    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_ATTACK), ElementsAre(1, 41));
    EXPECT_EQ(arena.figures(archer).penetration, 12);
    EXPECT_EQ(arena.figures(distant).blessing, 0);
    EXPECT_EQ(arena.figures(small).blessing, 0);
    const TowerFigures attuned = arena.figures(arena.build("chapel", {3, 10}));
    EXPECT_DOUBLE_EQ(attuned.damage, 36);
    EXPECT_DOUBLE_EQ(attuned.gives_blessing, 0.18);
}

// A22
TEST(Corpses, LieForEightSecondsAndSomeEnemiesLeaveNone) {
    Arena arena;
    for (const char* kind : {"wraith", "golem", "dragon", "orc"}) arena.slay(arena.stand(kind, 5));
    arena.slay(arena.walk("orc", 5, {.wave = 1, .risen = true}));
    arena.run(1);
    ASSERT_THAT(arena.world.corpses, SizeIs(1));
    EXPECT_EQ(arena.run_until([&] { return arena.world.corpses.empty(); }), 480);
}

// A23, A22, A78
TEST(Totem, RaisesTheNearestCorpseOnceAndLeavesTheRestAtItsLimit) {
    Arena arena;
    arena.build("totem", {5, 7});
    for (const int x : {7, 5, 6, 12}) arena.slay(arena.stand("orc", x));
    arena.run(480);
    ASSERT_THAT(arena.ticks_of(pb::EVENT_KIND_RAISE), ElementsAre(2, 242));
    EXPECT_EQ(arena.events(pb::EVENT_KIND_RAISE)[0].at, (Point{5, 8}));
    EXPECT_EQ(arena.events(pb::EVENT_KIND_RAISE)[1].at, (Point{6, 8}));

    arena.slay(arena.stand("orc", 5));
    arena.run(100);
    EXPECT_THAT(arena.world.corpses, SizeIs(1));
    EXPECT_THAT(arena.world.skeletons, SizeIs(2));
}

// A23, A78
TEST(Totem, RaisesWithoutACorpseAfterTenSecondsAndSkeletonsCrumbleToNothing) {
    Arena arena;
    arena.build("totem", {3, 10});
    arena.run_until(pb::EVENT_KIND_RAISE);
    EXPECT_EQ(arena.world.tick, Ticks{600});
    EXPECT_EQ(arena.world.skeletons.at(0).at, (Point{3, 8}));
    EXPECT_DOUBLE_EQ(arena.world.skeletons[0].health, 72);
    EXPECT_EQ(arena.run_until(pb::EVENT_KIND_CRUMBLED), 1500);
    EXPECT_THAT(arena.world.corpses, IsEmpty());
}

// A23, A73, A66
TEST(Totem, ASkeletonHaltsOneEnemyAndStrikesWithItsTotemsFigures) {
    Arena arena;
    arena.build("totem", {5, 7}, 1, {"curse"});
    arena.run_until(pb::EVENT_KIND_RAISE);
    const EntityId skeleton = arena.world.skeletons[0].id;
    const EntityId held = arena.walk("dummy", 4.5);
    const EntityId free = arena.walk("dummy", 4.4);
    arena.run(30);
    arena.order(upgrade_command({5, 7}));
    arena.run(40);

    EXPECT_LT(arena.x(held), 4.6);
    EXPECT_GT(arena.x(free), 5.5);
    EXPECT_THAT(arena.hits(held), ElementsAre(6, 12.76));
    EXPECT_THAT(arena.blows(skeleton), ElementsAre(10, 10));
    EXPECT_EQ(arena.world.skeletons[0].health, 40);
    arena.order(sell_command({5, 7}));
    EXPECT_THAT(arena.world.skeletons, IsEmpty());
}

// A23, A18
TEST(Totem, SkeletonsWalkToTheTargetOfItsModeAndDoNotHaltBosses) {
    Arena arena;
    arena.build("totem", {5, 7});
    arena.order(targeting_command({5, 7}, pb::TARGETING_STRONGEST));
    arena.run_until(pb::EVENT_KIND_RAISE);
    arena.stand("dummy", 7);
    const EntityId lich = arena.stand("lich_king", 3);
    arena.run(31);
    EXPECT_NEAR(arena.world.skeletons[0].at.x, 4, kClose);
    arena.volley();
    EXPECT_THAT(arena.hits(lich), ElementsAre(4.5));
    EXPECT_EQ(arena.enemy(lich).halted_by, EntityId{});
}

// A23, A27
TEST(Totem, ChangesOfRateApplyToBothRaisingAndBlows) {
    Arena arena;
    arena.build("chapel", {6, 7}, 2);
    const TowerFigures totem = arena.figures(arena.build("totem", {5, 7}, 2, {"weight", "echo"}));
    EXPECT_DOUBLE_EQ(totem.raise_seconds, 3.5);
    EXPECT_DOUBLE_EQ(totem.dps, 11 * 1.5 * 1.2 * 1.2 / 1.2);
}

// A61
TEST(Totem, GetsACorpseThatANecromancerWantsInTheSameTick) {
    Arena arena;
    arena.build("totem", {5, 7});
    arena.enemy(arena.stand("necromancer", 4)).ability_wait = 0;
    arena.slay(arena.stand("orc", 5));
    arena.run(2);
    EXPECT_THAT(arena.world.skeletons, SizeIs(1));
    EXPECT_THAT(arena.world.enemies, SizeIs(1));
}

}  // namespace
}  // namespace leyline::arcanum
