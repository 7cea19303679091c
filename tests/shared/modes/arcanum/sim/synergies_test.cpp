#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

// A26: a tier 3 archer, which deals 22, with both runes in its secondary slots. It aims at a dummy at x = 8.
class Synergies : public testing::Test {
protected:
    void pair(const std::string& first, const std::string& second, std::string_view kind = "archer") {
        tower = arena.build(kind, {5, 7}, 3, {"", first, second});
    }
    void make_next_attack_echo() { arena.world.work_of(arena.tower(tower)).attacks = 4; }

    Arena arena;
    EntityId tower;
    EntityId target = arena.stand("dummy", 8);
};

TEST_F(Synergies, SteamBurstsFromABurningChilledEnemyOnceInTwoSeconds) {
    pair("burn", "frost");
    const EntityId near = arena.stand("dummy", 7);
    arena.run_until(pb::EVENT_KIND_STEAM, 2);
    EXPECT_THAT(arena.hits(near), ElementsAre(13.2, 13.2));
    const std::vector<int> bursts = arena.ticks_of(pb::EVENT_KIND_STEAM);
    EXPECT_THAT(bursts, ElementsAre(16 + 2 * 36, 16 + 6 * 36));
}

// A70
TEST_F(Synergies, WildfirePassesBurnToTheTwoNearest) {
    pair("burn", "chain");
    const std::array row{arena.stand("dummy", 7.5), arena.stand("dummy", 7), arena.stand("dummy", 6.6)};
    arena.volley();
    arena.run(100);
    arena.slay(target);
    arena.run(1);
    EXPECT_DOUBLE_EQ(arena.on(row[0]).burn.effect.strength, 4.4);
    EXPECT_EQ(arena.on(row[1]).burn.effect.until, arena.world.tick + Ticks{180});
    EXPECT_FALSE(arena.on(row[2]).burn.effect.active());
}

TEST_F(Synergies, HellfireIgnoresResistAndLastsLonger) {
    pair("burn", "curse");
    arena.enemy(target).form.fire_resist = 75;
    arena.volley();
    arena.run(400);
    const std::vector<double> hits = arena.hits(target);
    ASSERT_THAT(hits, SizeIs(1 + 10));
    EXPECT_EQ(hits[1], 2.376);
    EXPECT_EQ(hits[10], 2.2);
}

TEST_F(Synergies, AvalancheShattersWithAnyTypeAndDoublesTheBurst) {
    pair("frost", "weight", "pyromancer");
    arena.enemy(target).max_health = 5000;
    arena.freeze(target);
    arena.volley();
    EXPECT_THAT(arena.hits(target), ElementsAre(95, 200));
}

TEST_F(Synergies, SuperconductorAddsABonusForEachChill) {
    pair("frost", "shock");
    arena.apply(target, {{pb::STAT_CHILL, 5}});
    arena.volley();
    EXPECT_THAT(arena.hits(target), ElementsAre(28.6, 2.2));
}

TEST_F(Synergies, LongWinterFreezesAtFourStacksButNotJustAfterAFreeze) {
    pair("frost", "hex", "cryomancer");
    arena.run_until(pb::EVENT_KIND_HIT, 2);
    EXPECT_TRUE(arena.on(target).frozen());
    arena.run(90 + 200);
    EXPECT_EQ(arena.on(target).chill, 5);
    EXPECT_THAT(arena.events(pb::EVENT_KIND_FREEZE), SizeIs(1));
}

TEST_F(Synergies, TempestJumpsFurtherAndHarder) {
    pair("shock", "chain");
    const EntityId distant = arena.stand("dummy", 10.8);
    arena.volley();
    EXPECT_THAT(arena.hits(distant), ElementsAre(12.1));
}

TEST_F(Synergies, ThunderclapStunsWithEchoes) {
    pair("shock", "echo");
    make_next_attack_echo();
    arena.volley();
    EXPECT_EQ(arena.on(target).stunned_until, kNever);
    arena.volley();
    EXPECT_EQ(arena.on(target).stunned_until, arena.world.tick + Ticks{30});
}

TEST_F(Synergies, DeadeyeAddsABonusAtADistance) {
    pair("pierce", "seek");
    arena.run_until(pb::EVENT_KIND_HIT);
    place(arena.world, arena.enemy(target), 7 * defence::kStep);
    arena.volley();
    EXPECT_THAT(arena.hits(target), ElementsAre(30.8, 22));
}

TEST_F(Synergies, BallistaLengthensAndStrengthensTheLine) {
    arena.build("totem", {8, 7}, 3, {"", "pierce", "weight"});
    arena.run_until(pb::EVENT_KIND_RAISE);
    arena.world.skeletons[0].at = {7.5, 8};
    arena.world.skeletons[0].ready_at = arena.world.tick;
    place(arena.world, arena.enemy(target), 8 * defence::kStep);
    const EntityId on_line = arena.stand("dummy", 12);
    const EntityId beyond = arena.stand("dummy", 12.1);
    arena.volley();
    EXPECT_THAT(arena.hits(on_line), ElementsAre(15.75));
    EXPECT_THAT(arena.hits(beyond), IsEmpty());
}

// A62
TEST_F(Synergies, GhostbaneTurnsArrowsArcaneAndHuntsWraiths) {
    pair("pierce", "hex");
    const EntityId wraith = arena.stand("wraith", 8.5);
    arena.volley();
    EXPECT_THAT(arena.hits(wraith), ElementsAre(29.7));
    EXPECT_EQ(arena.events(pb::EVENT_KIND_HIT)[0].damage_type, pb::DAMAGE_TYPE_ARCANE);
}

TEST_F(Synergies, SoulTithePaysMoreForItsKills) {
    pair("vampire", "curse");
    arena.run_until(pb::EVENT_KIND_DEATH);
    EXPECT_EQ(arena.player().gold, 262.5);
}

TEST_F(Synergies, BloodFrenzyReadiesTheNextAttackOnceInTwoSeconds) {
    pair("vampire", "echo");
    arena.stand("dummy", 8, 1);
    arena.enemy(target).health = 1;
    arena.stand("dummy", 8);
    arena.run(60);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_ATTACK), ElementsAre(1, 17, 53));
}

TEST_F(Synergies, SunderStripsArmourInOneHit) {
    pair("weight", "fracture");
    arena.volley();
    EXPECT_EQ(arena.on(target).fracture.strength, 30);
}

TEST_F(Synergies, DoomSlaysAWeakenedEnemyButNoBoss) {
    pair("curse", "hex");
    arena.enemy(target).health = 141;
    const EntityId dragon = arena.stand("dragon", 4);
    arena.enemy(dragon).health = 100;
    arena.run_until(pb::EVENT_KIND_HIT, 2);
    EXPECT_FALSE(arena.has(target));
    EXPECT_NEAR(arena.enemy(dragon).health, 82.4, kClose);
}

TEST_F(Synergies, TwinStarEchoesAtTwoTargets) {
    pair("seek", "echo");
    make_next_attack_echo();
    const EntityId second = arena.stand("dummy", 7);
    const EntityId third = arena.stand("dummy", 6);
    arena.run(35);
    EXPECT_THAT(arena.hits(target), ElementsAre(22, 22));
    EXPECT_THAT(arena.hits(second), ElementsAre(22));
    EXPECT_THAT(arena.hits(third), IsEmpty());
}

TEST_F(Synergies, UpToThreeAreActiveAndOnAChapelEachAddsBlessing) {
    const Tower& archer = arena.tower(arena.build("archer", {5, 7}, 3, {"frost", "shock", "weight"}));
    EXPECT_THAT(synergies_of(*arena.world.catalog, archer.runes), SizeIs(2));
    const TowerFigures chapel = arena.figures(arena.build("chapel", {12, 7}, 3, {"curse", "burn", "hex"}));
    EXPECT_DOUBLE_EQ(chapel.gives_blessing, 0.31);
    EXPECT_FALSE(chapel.stats.has(pb::STAT_EXECUTE));
}

}  // namespace
}  // namespace leyline::arcanum
