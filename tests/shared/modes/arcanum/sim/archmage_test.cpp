#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

class Archmage : public testing::Test {
protected:
    Archmage() { arena.player().mana = 100; }

    // At level 1, so that the figures are the skill's alone.
    void learn(std::size_t spell, int rank) { arena.player().mastery.spells[spell].rank = rank; }
    void stand_quietly_at(Point at) {
        arena.hero().at = at;
        arena.hero().ready_at = Ticks{99999};
    }
    int walk_to(Point to) {
        arena.order(move_command(to));
        return arena.run_until([&] { return arena.hero().walk.empty(); });
    }

    Arena arena;
};

// A34
TEST_F(Archmage, StartsAtTheCitadelAndWalksThreeTilesASecondInEightDirections) {
    EXPECT_EQ(arena.hero().at, (Point{23, 8}));
    EXPECT_EQ(walk_to({20, 8}), 60);
    EXPECT_EQ(walk_to({23, 5}), 85);
    walk_to({22.3, 4.8});
    EXPECT_EQ(arena.hero().at, (Point{22.3, 4.8}));
    EXPECT_EQ(arena.ask(move_command({24, 5})), pb::REFUSAL_OFF_MAP);
}

// A34, A21
TEST_F(Archmage, GoesRoundPlotsWithoutCuttingCornersAndThroughWalls) {
    arena.wall(17);
    arena.hero().at = {16, 8};
    EXPECT_EQ(walk_to({16, 6}), 80);
}

// A34
TEST_F(Archmage, GetsAsNearAsHeCan) {
    arena.hero().at = {8, 2};
    walk_to({3.2, 2});
    EXPECT_EQ(arena.hero().at, (Point{5, 2}));
}

// A34
TEST_F(Archmage, BoltsTheFirstEnemyEachSecondOnlyWhileStanding) {
    arena.hero().at = {5, 10};
    const EntityId first = arena.stand("wraith", 7);
    arena.stand("dummy", 5);
    arena.stand("dummy", 7.5);
    arena.run(100);
    EXPECT_THAT(arena.hits(first), ElementsAre(9, 9));
    arena.world.events.clear();
    arena.order(move_command({5, 15}));
    arena.run(21);
    EXPECT_THAT(arena.events(pb::EVENT_KIND_ATTACK), IsEmpty());
}

// A34
TEST_F(Archmage, RegainsHealthAfterFourSecondsUnhurt) {
    hurt_ally(arena.world, arena.hero().id, 100, {});
    arena.run(240);
    EXPECT_EQ(arena.hero().health, 100);
    arena.run(60);
    EXPECT_NEAR(arena.hero().health, 110, kClose);
}

// A34
TEST_F(Archmage, SlainReturnsWholeAndMeanwhileHisPlayerBuildsButCannotCast) {
    arena.hero().at = {5, 10};
    hurt_ally(arena.world, arena.hero().id, 200, {});
    EXPECT_EQ(arena.ask(cast_command("fireball", {5, 8})), pb::REFUSAL_ARCHMAGE_SLAIN);
    EXPECT_EQ(arena.ask(move_command({5, 8})), pb::REFUSAL_ARCHMAGE_SLAIN);
    EXPECT_EQ(arena.ask(build_command({5, 7}, "archer")), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.run_until(pb::EVENT_KIND_HERO_RETURNED), 900);
    EXPECT_EQ(arena.hero().at, (Point{23, 8}));
    EXPECT_EQ(arena.hero().health, 200);
}

// A36
TEST_F(Archmage, FireballIsInstantReachesFlyersAndCostsManaAndTime) {
    stand_quietly_at({5, 12});
    const EntityId inside = arena.stand("dummy", 6.5);
    const EntityId outside = arena.stand("dummy", 6.6);
    const EntityId dragon = arena.stand("dragon", 5);
    arena.order(cast_command("fireball", {5, 8}));

    EXPECT_THAT(arena.hits(inside), ElementsAre(70));
    EXPECT_EQ(arena.on(inside).burn.effect.strength, 5);
    EXPECT_THAT(arena.hits(outside), IsEmpty());
    EXPECT_THAT(arena.hits(dragon), ElementsAre(17.5));
    EXPECT_EQ(arena.player().mana, 70);
    arena.run(479);
    EXPECT_EQ(arena.ask(cast_command("fireball", {5, 8})), pb::REFUSAL_SPELL_NOT_READY);
    arena.run(1);
    arena.player().mana = 29.9;
    EXPECT_EQ(arena.ask(cast_command("fireball", {5, 8})), pb::REFUSAL_NOT_ENOUGH_MANA);
    EXPECT_EQ(arena.ask(cast_command("meteor", {5, 8})), pb::REFUSAL_UNKNOWN_SPELL);
}

// A36
TEST_F(Archmage, FireballsSkillsStrengthenWidenAndShatter) {
    stand_quietly_at({5, 12});
    learn(0, 3);
    const EntityId frozen = arena.stand("dummy", 7);
    arena.freeze(frozen);
    arena.order(cast_command("fireball", {5, 8}));
    EXPECT_THAT(arena.hits(frozen), ElementsAre(182, 60));
}

// A36
TEST_F(Archmage, AimedOutOfRangeHeWalksIntoRangeAndPaysOnCasting) {
    arena.order(cast_command("fireball", {15, 8}));
    EXPECT_EQ(arena.player().mana, 100);
    EXPECT_EQ(arena.run_until(pb::EVENT_KIND_SPELL), 60);
    EXPECT_EQ(arena.player().mana, 70);
    arena.run(30);
    EXPECT_NEAR(arena.hero().at.x, 20, kClose);

    arena.order(cast_command("blizzard", {5, 8}));
    walk_to({8, 8});
    EXPECT_THAT(arena.events(pb::EVENT_KIND_SPELL), SizeIs(1));
}

// A36
TEST_F(Archmage, BlizzardPulsesFiveTimesAndFreezes) {
    stand_quietly_at({5, 12});
    const EntityId dummy = arena.stand("dummy", 7);
    arena.order(cast_command("blizzard", {5, 8}));
    arena.run(600);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_HIT), ElementsAre(0, 60, 120, 180, 240));
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_FREEZE), ElementsAre(120));
    EXPECT_EQ(arena.enemy(dummy).health, 975);
    EXPECT_THAT(arena.world.zones, IsEmpty());
}

// A36
TEST_F(Archmage, BlizzardsSkillsWidenLengthenAndStrengthen) {
    stand_quietly_at({5, 12});
    learn(1, 3);
    const EntityId dummy = arena.stand("dummy", 7.6);
    arena.order(cast_command("blizzard", {5, 8}));
    arena.run(600);
    EXPECT_EQ(arena.enemy(dummy).health, 1000 - 8 * 15);
}

// A36, A74
TEST_F(Archmage, BlinksOnlyToWalkableTiles) {
    arena.hero().at = {6, 3};
    EXPECT_EQ(arena.ask(cast_command("blink", {5, 7})), pb::REFUSAL_NOT_WALKABLE);
    EXPECT_EQ(arena.ask(cast_command("blink", {4, 2})), pb::REFUSAL_NOT_WALKABLE);
    EXPECT_EQ(arena.player().mana, 100);
    arena.order(cast_command("blink", {3, 2}));
    EXPECT_EQ(arena.hero().at, (Point{3, 2}));
    EXPECT_EQ(arena.player().mana, 85);
}

// A36
TEST_F(Archmage, BlinksSkillsMakeItFreeStunAndEmpowerTowers) {
    learn(2, 3);
    const EntityId near = arena.build("archer", {14, 7});
    const EntityId far = arena.build("archer", {13, 7});
    const EntityId dummy = arena.stand("dummy", 14.5);
    arena.order(cast_command("blink", {16, 8}));

    EXPECT_EQ(arena.player().mana, 100);
    EXPECT_EQ(arena.on(dummy).stunned_until, Ticks{60});
    EXPECT_EQ(arena.figures(near).power, 1.25);
    EXPECT_EQ(arena.figures(far).power, 1);
    EXPECT_EQ(arena.run_until([&] { return arena.world.tower_work[0].figures.power == 1; }), 300);
}

// A36, A71
TEST_F(Archmage, TimeWarpHalvesMovementAndBlowsButNotStatuses) {
    arena.wall(12);
    arena.walk("dummy", 11.499);
    const EntityId chilled = arena.walk("dummy", 0);
    arena.apply(chilled, {{pb::STAT_CHILL, 5}});
    arena.order(cast_command("time_warp"));
    arena.run(360);
    EXPECT_NEAR(arena.x(chilled), 2 * 0.3 + 3 * 0.5 + 1, kClose);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_BLOW), ElementsAre(2, 122, 242, 331));
}

// A36, A71
TEST(TimeWarps, DoNotMultiplyAndTheStrongestApplies) {
    Arena arena{{.players = 2}};
    arena.player(0).mana = arena.player(1).mana = 70;
    arena.player(0).mastery.spells[3].rank = 3;
    const EntityId dummy = arena.walk("dummy", 0);
    arena.order(cast_command("time_warp"), 0);
    EXPECT_EQ(arena.player(0).mana, 20);
    EXPECT_EQ(arena.player(0).mastery.spells[3].ready_at, Ticks{1800});
    arena.run(120);
    arena.order(cast_command("time_warp"), 1);
    arena.run(300);
    EXPECT_NEAR(arena.x(dummy), 5 * 0.35 + 2 * 0.5, kClose);
}

// A37
TEST_F(Archmage, ClearedWavesGiveXpAliveOrNot) {
    std::vector<int> xp;
    for (const int wave : {1, 5, 10}) {
        arena.skip_to(wave);
        arena.hero().returns_at = arena.world.after(600);
        arena.sweep_wave();
        xp.push_back(arena.player().mastery.xp);
    }
    EXPECT_THAT(xp, ElementsAre(100, 250, 450));
}

// A37
TEST_F(Archmage, EachLevelAddsHealthDamageAndASkillPointUpToTwelve) {
    EXPECT_EQ(arena.ask(learn_command("warden")), pb::REFUSAL_NO_SKILL_POINT);
    gain_xp(arena.world, arena.player(), 599);
    EXPECT_DOUBLE_EQ(arena.hero().health, 240);
    const EntityId dummy = arena.stand("dummy", 21);
    arena.order(cast_command("fireball", {21, 8}));
    arena.run(20);
    EXPECT_THAT(arena.hits(dummy), ElementsAre(84, 12));
    arena.order(learn_command("blink"));
    arena.order(learn_command("warden"));
    EXPECT_EQ(arena.ask(learn_command("blink")), pb::REFUSAL_NO_SKILL_POINT);

    gain_xp(arena.world, arena.player(), 99999);
    EXPECT_EQ(level_of(arena.world.content(), arena.player().mastery), 12);
    EXPECT_EQ(skill_points(arena.world.content(), arena.player().mastery), 9);
    arena.order(learn_command("blink"));
    arena.order(learn_command("blink"));
    EXPECT_EQ(arena.ask(learn_command("blink")), pb::REFUSAL_BRANCH_COMPLETE);
}

// A37
TEST_F(Archmage, TheWardenHoldsMoreManaBoltsFasterAndDrawsMoreFromLey) {
    arena.begin();
    arena.player().mastery.warden_rank = 3;
    arena.hero().at = {3, 11};
    arena.stand("dummy", 3);
    arena.run(60);
    EXPECT_NEAR(arena.player().mana, 105.5, kClose);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_ATTACK), ElementsAre(1, 31));
    arena.run(600);
    EXPECT_EQ(arena.player().mana, 150);
}

}  // namespace
}  // namespace leyline::arcanum
