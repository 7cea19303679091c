#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

// With an "odd" enemy: a dummy that also has these keys.
ArenaSetup with_odd(const std::string& keys) {
    return {
        .mod =
            R"({"combat": {"reveal_reach": 2}, "enemies": [{"id": "odd", "health": 1000, "speed": 1, "blow": 10, "gold": 10, "leak": 1, )" +
            keys + "}]}"};
}

// A89
TEST(Quirks, ABarrierEatsDirectHitsWithTheirStatusesWhateverTheirSize) {
    Arena arena{with_odd(R"("barrier": 2)")};
    const EntityId odd = arena.stand("odd", 5);
    arena.hit(odd, 900, pb::DAMAGE_TYPE_ICE, {{pb::STAT_CHILL, 2}});
    EXPECT_EQ(arena.on(odd).chill, 0);
    EXPECT_EQ(visible_part(arena.enemy(odd)).barrier, 1);
    hurt(arena.world, arena.enemy(odd), {.amount = 5});
    arena.hit(odd, 1);
    arena.hit(odd, 7);
    EXPECT_THAT(arena.hits(odd), ElementsAre(5, 7));
}

// A90
TEST(Quirks, AHealerMendsOthersNearItButNotTheCursed) {
    Arena arena{with_odd(R"("ability": {"kind": "heal", "every_seconds": 1, "radius": 2, "strength": 0.1})")};
    const std::array all{arena.stand("odd", 5), arena.stand("dummy", 6), arena.stand("dummy", 4),
                         arena.stand("dummy", 8)};
    for (const EntityId each : all) arena.hit(each, 500);
    arena.apply(all[2], {{pb::STAT_CURSE, 0.1}});
    arena.run(60);
    std::vector<double> health(arena.world.enemies.size());
    std::ranges::transform(arena.world.enemies, health.begin(), &Enemy::health);
    EXPECT_THAT(health, ElementsAre(500, 600, 500, 500));
}

// A90
TEST(Quirks, HasteLastsItsTimeAndSparesItsGiver) {
    Arena arena{with_odd(
        R"("ability": {"kind": "haste", "every_seconds": 2, "radius": 3, "strength": 0.5, "lasts_seconds": 1})")};
    const EntityId odd = arena.walk("odd", 1);
    const EntityId other = arena.walk("dummy", 1);
    arena.run(230);
    EXPECT_NEAR(arena.x(other) - arena.x(odd), 0.5, kClose);
}

// A91
TEST(Quirks, ABurrowerPassesUnderAWallUnharmed) {
    Arena arena{with_odd(R"("ability": {"kind": "burrow", "every_seconds": 4, "lasts_seconds": 2})")};
    arena.wall(5);
    const EntityId odd = arena.walk("odd", 4);
    arena.run_until(pb::EVENT_KIND_BURROWED);
    EXPECT_LT(arena.x(odd), 4.5);
    arena.hit(odd, 50);
    arena.run_until(pb::EVENT_KIND_SURFACED);
    arena.hit(odd, 9);
    EXPECT_GT(arena.x(odd), 6);
    EXPECT_THAT(arena.hits(odd), ElementsAre(9));
}

// A92
TEST(Quirks, WhatIsSpiltIsWholeUnpaidAndHoldsItsWaveOpen) {
    Arena arena{with_odd(R"("spills": [{"enemy": "dummy", "count": 3}])")};
    arena.begin();
    arena.slay(arena.stand("odd", 5));
    arena.run(1);
    ASSERT_THAT(arena.world.enemies, SizeIs(3));
    EXPECT_EQ(arena.world.enemies[2].health, 1000);
    EXPECT_EQ(arena.world.open_waves.at(0).left, 4);
    arena.slay(arena.world.enemies[0].id);
    arena.run(1);
    EXPECT_EQ(arena.player().gold, 260);
}

// A92
TEST(Quirks, ABroodIsDroppedOnTheWayAndClimbersPassWalls) {
    Arena arena{
        with_odd(R"("climbs": true, "ability": {"kind": "brood", "every_seconds": 1, "count": 2, "enemy": "dummy"})")};
    arena.wall(5);
    const EntityId odd = arena.walk("odd", 3);
    arena.run(170);
    ASSERT_THAT(arena.world.enemies, SizeIs(5));
    EXPECT_TRUE(arena.world.enemies[1].traits.brood);
    EXPECT_LT(arena.world.enemies[1].at.x, 4.5);
    EXPECT_GT(arena.x(odd), 5.5);
}

// A93
TEST(Quirks, ASapperIsSpentUnpaidOnAWallOrATower) {
    const ArenaSetup setup = with_odd(
        R"("ability": {"kind": "detonate", "every_seconds": 1, "range": 1.2, "damage": 77, "lasts_seconds": 3})");
    Arena walled{setup};
    const EntityId wall = walled.wall(5);
    walled.walk("odd", 4);
    walled.run(61);
    EXPECT_EQ(walled.blows(wall).back(), 77);
    EXPECT_THAT(walled.world.enemies, IsEmpty());
    EXPECT_EQ(walled.player().gold, 250);

    Arena open{setup};
    const EntityId archer = open.build("archer", {8, 7});
    open.walk("odd", 4);
    open.run_until(pb::EVENT_KIND_DETONATED);
    EXPECT_EQ(open.tower(archer).sealed_until, open.world.after(3));
}

// A93
TEST(Quirks, ALeechTakesAttunementForAWhileAndGrowsUpToItsLimit) {
    Arena arena{with_odd(
        R"("ability": {"kind": "drain_ley", "every_seconds": 1, "radius": 3, "lasts_seconds": 2, "strength": 0.1, "count": 2})")};
    const EntityId chapel = arena.build("chapel", {3, 10});
    const EntityId odd = arena.stand("odd", 3);
    arena.run(240);
    EXPECT_EQ(arena.figures(chapel).attunement, Attunement::None);
    EXPECT_NEAR(arena.enemy(odd).max_health, 1210, kClose);
    arena.slay(odd);
    arena.run(121);
    EXPECT_EQ(arena.world.tower_work[0].figures.attunement, Attunement::Line);
}

// A93
TEST(Quirks, SilenceStopsRunesButNotTheTower) {
    Arena arena{with_odd(R"("ability": {"kind": "silence", "every_seconds": 1, "radius": 2, "lasts_seconds": 2})")};
    arena.build("archer", {5, 7}, 1, {"weight"});
    const EntityId odd = arena.stand("odd", 5);
    arena.run(150);
    EXPECT_EQ(arena.hits(odd).front(), 12);
    EXPECT_EQ(arena.hits(odd).back(), 8);
}

// A93
TEST(Quirks, AThiefTakesNoMoreThanThereIsAndDropsItIfSlain) {
    Arena arena{with_odd(R"("ability": {"kind": "steal", "every_seconds": 1, "range": 1.5, "gold": 100})")};
    arena.build("chapel", {5, 7});
    const EntityId odd = arena.stand("odd", 5);
    arena.run(300);
    EXPECT_EQ(arena.player().gold, 0);
    EXPECT_EQ(visible_part(arena.enemy(odd)).loot, 250);
    arena.slay(odd);
    arena.run(1);
    EXPECT_EQ(arena.player().gold, 260);
}

// A94
TEST(Quirks, RageAddsSpeedByTheHealthThatIsGone) {
    Arena arena{with_odd(R"("rage": 2)")};
    const EntityId odd = arena.walk("odd", 1);
    arena.run(60);
    arena.hit(odd, 750);
    arena.run(60);
    EXPECT_NEAR(arena.x(odd), 4.5, kClose);
}

// A94
TEST(Quirks, TheUnstoppableIgnoreChillSlowStunAndKnockback) {
    Arena arena{with_odd(R"("unstoppable": true)")};
    const EntityId odd = arena.walk("odd", 3);
    arena.apply(odd, {{pb::STAT_CHILL, 6}, {pb::STAT_KNOCKBACK, 1}, {pb::STAT_SLOW, 1}, {pb::STAT_SLOW_SECONDS, 5}});
    stun(arena.world, arena.enemy(odd), 5);
    arena.run(60);
    EXPECT_NEAR(arena.x(odd), 4, kClose);
}

// A94
TEST(Quirks, ALeaperJumpsAWallWhenHitButNotAgainAtOnce) {
    Arena arena{with_odd(R"("leap": 2, "leap_seconds": 5)")};
    arena.wall(5);
    const EntityId odd = arena.stand("odd", 4);
    for (int hit = 0; hit < 2; ++hit) {
        arena.hit(odd, 1);
        arena.run(10);
    }
    EXPECT_NEAR(arena.x(odd), 6, kClose);
}

// A95
TEST(Quirks, WhatIsAbsorbedHealsUpToWhole) {
    Arena arena{with_odd(R"("absorbs": "fire")")};
    const EntityId odd = arena.stand("odd", 5);
    arena.hit(odd, 100);
    arena.hit(odd, 60, pb::DAMAGE_TYPE_FIRE);
    EXPECT_EQ(arena.enemy(odd).health, 960);
    arena.hit(odd, 60, pb::DAMAGE_TYPE_FIRE);
    EXPECT_EQ(arena.enemy(odd).health, 1000);
}

// A95
TEST(Quirks, AdaptationFollowsTheTypeTakenMost) {
    Arena arena{with_odd(R"("adaptation": 50)")};
    const EntityId odd = arena.stand("odd", 5);
    for (const pb::DamageType type : {pb::DAMAGE_TYPE_ICE, pb::DAMAGE_TYPE_ICE, pb::DAMAGE_TYPE_PHYSICAL,
                                      pb::DAMAGE_TYPE_PHYSICAL, pb::DAMAGE_TYPE_PHYSICAL}) {
        arena.hit(odd, 100, type);
    }
    EXPECT_THAT(arena.hits(odd), ElementsAre(100, 50, 100, 100, 50));
    EXPECT_TRUE(visible_part(arena.enemy(odd)).resists(pb::DAMAGE_TYPE_PHYSICAL));
}

// A96
TEST(Quirks, TheHiddenAreAttackedOnlyOnceRevealed) {
    ArenaSetup setup = with_odd(R"("hidden": true)");
    setup.mod.insert(1, R"("runes": [{"id": "sight", "attack": [{"stat": "reveals", "flat": 1}]}], )");
    Arena arena{setup};
    arena.build("archer", {5, 7});
    const EntityId odd = arena.stand("odd", 5);
    arena.run(120);
    EXPECT_THAT(arena.hits(odd), IsEmpty());
    EXPECT_TRUE(visible_part(arena.enemy(odd)).is(Status::Hidden));
    arena.order(inscribe_command({5, 7}, 0, "sight"));
    arena.run(30);
    EXPECT_THAT(arena.hits(odd), ElementsAre(8));
}

// A96
TEST(Quirks, AHunterIsRevealedByAHeroAndStopsToFightHim) {
    Arena arena{with_odd(R"("hidden": true, "hero_blow_bonus": 2)")};
    arena.hero().at = {10, 8};
    const EntityId odd = arena.walk("odd", 7);
    arena.run(240);
    EXPECT_NEAR(arena.x(odd), 9, 0.02);
    EXPECT_FALSE(arena.enemy(odd).unseen());
    EXPECT_EQ(arena.blows(arena.hero().id).at(0), 30);
}

}  // namespace
}  // namespace leyline::arcanum
