#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

// A8
TEST(Damage, ArmourStopsPhysicalAndResistMagicWithinTheirBounds) {
    Arena arena;
    const EntityId troll = arena.stand("troll", 5, 5000);
    for (const auto type : {pb::DAMAGE_TYPE_PHYSICAL, pb::DAMAGE_TYPE_FIRE, pb::DAMAGE_TYPE_ICE,
                            pb::DAMAGE_TYPE_LIGHTNING, pb::DAMAGE_TYPE_ARCANE}) {
        arena.hit(troll, 100, type);
    }
    arena.enemy(troll).form.armour = 200;
    arena.hit(troll, 100, pb::DAMAGE_TYPE_PHYSICAL);
    arena.apply(troll, {{pb::STAT_HEX_RESIST, 90}});
    arena.hit(troll, 100);
    EXPECT_THAT(arena.hits(troll), ElementsAre(90, 75, 75, 75, 75, 10, 125));
}

// A9, A14, A15
TEST(Damage, BonusesAddAndAHitsStatusesLandAfterIt) {
    Arena arena;
    const EntityId orc = arena.stand("orc", 5, 5000);
    const StatList statuses{{pb::STAT_CURSE, 0.1}, {pb::STAT_SHOCK_SECONDS, 1}};
    arena.hit(orc, 100, pb::DAMAGE_TYPE_PHYSICAL, statuses);
    arena.hit(orc, 100, pb::DAMAGE_TYPE_PHYSICAL, statuses);
    arena.hit(orc, 100, pb::DAMAGE_TYPE_FIRE);
    EXPECT_THAT(arena.hits(orc), ElementsAre(80, 104, 110));
}

// A10
TEST(Damage, ADerivedHitTakesCurseButNeitherShattersNorAfflicts) {
    Arena arena;
    const EntityId target = arena.stand("dummy", 5);
    const EntityId neighbour = arena.stand("dummy", 6.5);
    arena.apply(neighbour, {{pb::STAT_CHILL, 6}, {pb::STAT_CURSE, 0.2}});
    arena.hit(target, 100, pb::DAMAGE_TYPE_PHYSICAL,
              {{pb::STAT_JUMPS, 1}, {pb::STAT_JUMP_DAMAGE, 0.5}, {pb::STAT_SHOCK_SECONDS, 1}});

    EXPECT_THAT(arena.hits(neighbour), ElementsAre(60));
    EXPECT_TRUE(arena.on(neighbour).frozen());
    EXPECT_FALSE(arena.on(neighbour).shocked());
}

// A10
TEST(Damage, AKillBelongsToTheSourceOfTheLastDamage) {
    Arena arena;
    const EntityId archer = arena.build("archer", {5, 7}, 2, {"vampire", "burn"});
    const EntityId burnt = arena.stand("dummy", 5, 15);
    arena.volley();
    arena.run_until([&] { return !arena.has(burnt); });
    EXPECT_DOUBLE_EQ(arena.tower(archer).kill_power, 0.03);

    arena.slay(arena.stand("dummy", 5));
    arena.run(1);
    EXPECT_DOUBLE_EQ(arena.tower(archer).kill_power, 0.03);
}

// A11, A55
TEST(Burn, FallsEachHalfSecondAndItsLastBeatComesAsItEnds) {
    Arena arena;
    const EntityId dummy = arena.stand("dummy", 5);
    arena.apply(dummy, {{pb::STAT_BURN_PER_TIER, 10}});
    arena.world.events.clear();
    EXPECT_EQ(arena.run_until([&] { return !arena.on(dummy).burn.effect.active(); }), 180);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_HIT), ElementsAre(30, 60, 90, 120, 150, 180));
    EXPECT_EQ(arena.enemy(dummy).health, 970);
}

// A11
TEST(Burn, AnEqualOrStrongerOneRenewsOnTheOldBeatAndAWeakerIsIgnored) {
    Arena arena;
    const EntityId dummy = arena.stand("dummy", 5);
    const auto all_three = [](double strength) {
        return StatList{
            {pb::STAT_BURN_PER_TIER, strength}, {pb::STAT_CURSE, strength / 100}, {pb::STAT_HEX_RESIST, strength}};
    };
    arena.apply(dummy, all_three(10));
    arena.run(20);
    arena.apply(dummy, all_three(10));
    arena.run(5);
    arena.apply(dummy, all_three(9));

    const Afflictions& on = arena.on(dummy);
    EXPECT_EQ(on.burn.next_beat, Ticks{30});
    EXPECT_EQ(on.burn.effect.until, Ticks{200});
    EXPECT_EQ(on.curse.until, Ticks{260});
    EXPECT_EQ(on.hex.effect.until, Ticks{260});
    arena.apply(dummy, all_three(20));
    EXPECT_EQ(on.burn.effect.strength, 20);
    EXPECT_EQ(on.curse.strength, 0.2);
    EXPECT_EQ(on.hex.effect.strength, 20);
}

// A11, A15, A28
TEST(Burn, StopsATrollsRegenerationAsCurseDoes) {
    Arena arena;
    const std::array trolls{arena.stand("troll", 2, 1000), arena.stand("troll", 5, 1000),
                            arena.stand("troll", 8, 1000)};
    for (const EntityId troll : trolls) arena.enemy(troll).health = 500;
    arena.apply(trolls[1], {{pb::STAT_BURN_PER_TIER, 4}});
    arena.apply(trolls[2], {{pb::STAT_CURSE, 0.1}});
    arena.run(120);

    EXPECT_DOUBLE_EQ(arena.enemy(trolls[0]).health, 540);
    EXPECT_DOUBLE_EQ(arena.enemy(trolls[1]).health, 494);
    EXPECT_DOUBLE_EQ(arena.enemy(trolls[2]).health, 500);
}

// A12
TEST(Chill, EachStackSlowsAndAllLapseAfterTheLast) {
    Arena arena;
    const EntityId dummy = arena.walk("dummy", 0);
    arena.apply(dummy, {{pb::STAT_CHILL, 2}});
    arena.run(60);
    EXPECT_NEAR(arena.x(dummy), 0.84, kClose);
    arena.apply(dummy, {{pb::STAT_CHILL, 3}});
    EXPECT_EQ(arena.run_until([&] { return arena.on(dummy).chill == 0; }), 120);
    EXPECT_NEAR(arena.x(dummy), 0.84 + 1.2, kClose);
}

// A12
TEST(Chill, SixStacksFreezeAndThenStopAtFiveForAWhile) {
    Arena arena;
    const EntityId dummy = arena.walk("dummy", 0);
    arena.freeze(dummy);
    arena.apply(dummy, {{pb::STAT_CHILL, 2}});
    EXPECT_EQ(arena.on(dummy).chill, 0);
    EXPECT_EQ(arena.run_until([&] { return !arena.on(dummy).frozen(); }), 90);
    EXPECT_EQ(arena.x(dummy), 0);

    arena.run(239);
    arena.freeze(dummy);
    EXPECT_EQ(arena.on(dummy).chill, 5);
    arena.run(1);
    arena.apply(dummy, {{pb::STAT_CHILL, 1}});
    EXPECT_TRUE(arena.on(dummy).frozen());
}

// A13, A80
TEST(Shatter, DoublesAnArrowOnAFrozenGolemAndBursts) {
    Arena arena;
    arena.build("archer", {5, 7}, 3);
    const EntityId golem = arena.stand("golem", 6, 600);
    const EntityId near = arena.stand("dummy", 5);
    const EntityId far = arena.stand("dummy", 4.9);
    arena.freeze(golem);
    arena.volley();

    EXPECT_THAT(arena.hits(golem), ElementsAre(13.2, 36));
    EXPECT_FALSE(arena.on(golem).frozen());
    EXPECT_THAT(arena.hits(near), ElementsAre(36));
    EXPECT_THAT(arena.hits(far), IsEmpty());
}

// A13
TEST(Shatter, NeedsPhysicalOrLightningAndItsBurstIsCapped) {
    Arena arena;
    const EntityId dummy = arena.stand("dummy", 5, 9000);
    arena.freeze(dummy);
    for (const auto type :
         {pb::DAMAGE_TYPE_FIRE, pb::DAMAGE_TYPE_ICE, pb::DAMAGE_TYPE_ARCANE, pb::DAMAGE_TYPE_LIGHTNING}) {
        arena.hit(dummy, 10, type);
    }
    EXPECT_THAT(arena.hits(dummy), ElementsAre(10, 10, 10, 20, 100));
}

// A69
TEST(Shatter, OnlyTheOlderOfTwoArrowsShattersAndNeighboursStayFrozen) {
    Arena arena;
    arena.build("archer", {4, 7}, 2);
    arena.build("archer", {6, 7});
    const EntityId target = arena.stand("dummy", 5);
    const EntityId neighbour = arena.stand("dummy", 4.5);
    arena.freeze(target);
    arena.freeze(neighbour);
    arena.volley();

    EXPECT_THAT(arena.hits(target), ElementsAre(28, 60, 8));
    EXPECT_TRUE(arena.on(neighbour).frozen());
}

// A14
TEST(Shock, HalvesTheRateOfBlowsAndTheLaterExpiryStands) {
    Arena arena;
    arena.hero().at = {5, 9};
    arena.hero().ready_at = Ticks{9999};
    const EntityId dummy = arena.stand("dummy", 5);
    arena.apply(dummy, {{pb::STAT_SHOCK_SECONDS, 2.5}});
    arena.apply(dummy, {{pb::STAT_SHOCK_SECONDS, 1}});
    EXPECT_EQ(arena.on(dummy).shocked_until, Ticks{150});
    arena.run(230);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_BLOW), ElementsAre(1, 121, 196));
}

// A16
TEST(Control, StunAndKnockbackEachWorkOnceInTwoSeconds) {
    Arena arena;
    const EntityId dummy = arena.walk("dummy", 5);
    const auto control = [&] {
        stun(arena.world, arena.enemy(dummy), 0.5);
        knock_back(arena.world, arena.enemy(dummy), 1);
    };
    control();
    arena.run(119);
    control();
    arena.run(1);
    EXPECT_NEAR(arena.x(dummy), 5.5, kClose);
    control();
    arena.run(30);
    EXPECT_NEAR(arena.x(dummy), 4.5, kClose);
}

// A16
TEST(Control, BossesIgnoreItAndHoldThreeChill) {
    Arena arena;
    const EntityId dragon = arena.walk("dragon", 5);
    stun(arena.world, arena.enemy(dragon), 1);
    arena.apply(dragon, {{pb::STAT_KNOCKBACK, 1}, {pb::STAT_CHILL, 9}});
    arena.run(60);
    EXPECT_NEAR(arena.x(dragon), 5 + 0.6 * 0.76, kClose);
}

// A75
TEST(Control, KnockbackStopsAtTheSpawnAndAtAWall) {
    Arena arena;
    arena.wall(6);
    const EntityId newcomer = arena.stand("dummy", 0.1);
    const EntityId past_wall = arena.stand("dummy", 6.7);
    arena.apply(newcomer, {{pb::STAT_KNOCKBACK, 3}});
    arena.apply(past_wall, {{pb::STAT_KNOCKBACK, 3}});
    EXPECT_EQ(arena.x(newcomer), 0);
    EXPECT_EQ(arena.x(past_wall), 6.5);
}

// A72
TEST(Fracture, IsOneTotalThatEachTowerDeepensToItsOwnLimit) {
    Arena arena;
    const EntityId golem = arena.stand("golem", 5);
    const auto deepen = [&](double limit, int times) {
        for (int i = 0; i < times; ++i) arena.apply(golem, {{pb::STAT_FRACTURE, 5}, {pb::STAT_FRACTURE_LIMIT, limit}});
        return arena.on(golem).fracture.strength;
    };
    EXPECT_EQ(deepen(30, 2), 10);
    EXPECT_EQ(deepen(15, 3), 15);
    EXPECT_EQ(deepen(30, 1), 20);
    EXPECT_EQ(deepen(15, 1), 20);
    EXPECT_EQ(arena.run_until([&] { return arena.on(golem).fracture.strength == 0; }), 240);
}

// A70
TEST(Deaths, HexBurstsCascadeWithinATickAndEachEnemyPaysOnce) {
    Arena arena;
    const std::array row{arena.stand("dummy", 4), arena.stand("dummy", 5), arena.stand("dummy", 6)};
    for (const EntityId dummy : row) {
        arena.apply(dummy, {{pb::STAT_HEX_RESIST, 10}, {pb::STAT_HEX_BURST, 0.1}, {pb::STAT_HEX_BURST_LIMIT, 100}});
        arena.enemy(dummy).health = 50;
    }
    arena.slay(row[2]);
    arena.run(1);

    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_HEX_BURST), ElementsAre(1, 1, 1));
    EXPECT_THAT(arena.world.enemies, IsEmpty());
    EXPECT_EQ(arena.player().gold, 280);
}

// A55
TEST(Deaths, AnEnemyAtZeroHealthAtOnceStopsBeingATargetAndActing) {
    Arena arena;
    arena.hero().at = {5, 9};
    arena.build("stormcaller", {5, 7});
    arena.build("archer", {6, 7});
    arena.stand("dummy", 5, 10);
    arena.run(1);

    EXPECT_THAT(arena.events(pb::EVENT_KIND_ATTACK), SizeIs(1));
    EXPECT_THAT(arena.events(pb::EVENT_KIND_BLOW), IsEmpty());
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_DEATH), ElementsAre(1));
}

// A79, A27
TEST(WorkedExamples, AWeightedArcherOnALeyLine) {
    Arena arena;
    const EntityId archer = arena.build("archer", {3, 10}, 2, {"weight"});
    const EntityId orc = arena.stand("orc", 3);
    arena.apply(orc, {{pb::STAT_SHOCK_SECONDS, 2}});
    arena.volley();
    EXPECT_THAT(arena.hits(orc), ElementsAre(22.848));

    arena.world.setting.field[{5, 10}] = Ground::Plot;
    arena.build("chapel", {5, 10}, 2);
    EXPECT_NEAR(arena.figures(archer).dps, 34, kClose);
    std::vector<std::tuple<Origin, pb::Stat, double>> factors;
    for (const Factor& factor : tower_factors(arena.world, arena.tower(archer))) {
        factors.emplace_back(factor.origin, factor.stat, factor.value);
    }
    EXPECT_THAT(factors, testing::IsSupersetOf({std::tuple{Origin::Ley, pb::STAT_POWER, 0.2},
                                                std::tuple{Origin::Rune, pb::STAT_POWER, 0.5},
                                                std::tuple{Origin::Rune, pb::STAT_COOLDOWN, 0.2},
                                                std::tuple{Origin::Blessing, pb::STAT_BLESSING, 0.2}}));
}

// A81, A19
TEST(WorkedExamples, AStormcallerAmongFiveOrcs) {
    Arena arena;
    arena.build("stormcaller", {7, 7}, 2);
    std::vector<EntityId> orcs;
    for (const int x : {9, 8, 7, 6, 5}) orcs.push_back(arena.stand("orc", x));
    arena.volley();

    EXPECT_THAT(arena.hits(orcs[0]), ElementsAre(25));
    EXPECT_THAT(arena.hits(orcs[1]), ElementsAre(17.5));
    EXPECT_THAT(arena.hits(orcs[2]), ElementsAre(12.25));
    EXPECT_THAT(arena.hits(orcs[3]), ElementsAre(8.575));
    EXPECT_THAT(arena.hits(orcs[4]), IsEmpty());
    EXPECT_EQ(arena.on(orcs[3]).shocked_until, Ticks{121});
}

// A82
TEST(WorkedExamples, ABurningPyromancerAgainstACursedTroll) {
    Arena arena;
    arena.build("pyromancer", {5, 7}, 3, {"burn"});
    const EntityId troll = arena.stand("troll", 5);
    arena.apply(troll, {{pb::STAT_CURSE, 0.16}});
    arena.volley();
    arena.run(60);

    EXPECT_NEAR(arena.on(troll).burn.effect.strength, 24.7, kClose);
    EXPECT_THAT(arena.hits(troll), ElementsAre(33.06, 21.489 / 2, 21.489 / 2));
}

}  // namespace
}  // namespace leyline::arcanum
