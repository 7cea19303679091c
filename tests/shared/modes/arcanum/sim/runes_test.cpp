#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

constexpr Tile kPost{5, 7};

// A24
TEST(Slots, OpenWithTiersAndTakeEachRuneOnce) {
    Arena arena;
    const EntityId archer = arena.build("archer", kPost);
    EXPECT_EQ(arena.ask(inscribe_command(kPost, 1, "curse")), pb::REFUSAL_SLOT_CLOSED);
    EXPECT_EQ(arena.ask(inscribe_command(kPost, 0, "luck")), pb::REFUSAL_UNKNOWN_RUNE);
    arena.order(inscribe_command(kPost, 0, "curse"));
    EXPECT_EQ(arena.figures(archer).stats[pb::STAT_CURSE], 0.16);
    arena.order(upgrade_command(kPost));
    EXPECT_EQ(arena.ask(inscribe_command(kPost, 1, "curse")), pb::REFUSAL_RUNE_REPEATED);
    EXPECT_EQ(arena.ask(inscribe_command(kPost, 2, "hex")), pb::REFUSAL_SLOT_CLOSED);

    arena.order(inscribe_command(kPost, 0, "hex"));
    EXPECT_EQ(arena.player().gold, 250 - 60 - 75 - 60);
    EXPECT_EQ(arena.ask(inscribe_command(kPost, 1, "curse")), pb::REFUSAL_NOT_ENOUGH_GOLD);
    arena.player().gold = 60;
    arena.order(inscribe_command(kPost, 1, "curse"));
    EXPECT_EQ(arena.figures(archer).stats[pb::STAT_CURSE], 0.08);
}

// A24
TEST(Slots, StatusesRideOnEveryDirectHitAndOtherEffectsComeOnce) {
    Arena arena;
    arena.build("pyromancer", kPost, 1, {"shock"});
    const EntityId target = arena.stand("dummy", 6);
    const EntityId splashed = arena.stand("dummy", 5.5);
    arena.volley();
    EXPECT_THAT(arena.hits(target), ElementsAre(12, 2.4));
    EXPECT_THAT(arena.hits(splashed), ElementsAre(12));
    EXPECT_TRUE(arena.on(splashed).shocked());
}

// A25: a tier 1 archer, which deals 8, with the rune as its primary. It aims at a dummy at x = 8.
class Runes : public testing::Test {
protected:
    void inscribe(const std::string& rune) { archer = arena.build("archer", kPost, 1, {rune}); }

    Arena arena;
    EntityId archer;
    EntityId target = arena.stand("dummy", 8);
};

TEST_F(Runes, BurnSetsItsTargetAlight) {
    inscribe("burn");
    arena.volley();
    arena.run(200);
    EXPECT_NEAR(arena.enemy(target).health, 1000 - 8 - 3 * 3.2, kClose);
}

TEST_F(Runes, FrostChillsOnEverySecondAttack) {
    inscribe("frost");
    std::vector<int> stacks;
    for (std::size_t hits = 1; hits <= 4; ++hits) {
        arena.run_until(pb::EVENT_KIND_HIT, hits);
        stacks.push_back(arena.on(target).chill);
    }
    EXPECT_THAT(stacks, ElementsAre(0, 2, 2, 4));
}

TEST_F(Runes, PierceHitsALineBeyondTheTarget) {
    inscribe("pierce");
    const EntityId on_line = arena.stand("dummy", 9.2);
    const EntityId off_line = arena.stand("dummy", 9.4);
    const EntityId before = arena.stand("dummy", 7.8);
    arena.volley();
    EXPECT_THAT(arena.hits(on_line), ElementsAre(4));
    EXPECT_THAT(arena.hits(off_line), IsEmpty());
    EXPECT_THAT(arena.hits(before), IsEmpty());
}

TEST_F(Runes, SeekAddsRangeFindsANewTargetAndReachesFlyers) {
    inscribe("seek");
    EXPECT_DOUBLE_EQ(arena.figures(archer).range, 4.32);
    EXPECT_DOUBLE_EQ(arena.figures(arena.build("archer", {3, 10}, 1, {"seek"})).range, 4.8);
    const EntityId next = arena.stand("dummy", 9.9);
    arena.build("pyromancer", {15, 7}, 1, {"seek"});
    const EntityId dragon = arena.stand("dragon", 15);
    arena.run(1);
    arena.slay(target);
    arena.run(30);
    EXPECT_THAT(arena.hits(next), ElementsAre(8));
    EXPECT_THAT(arena.hits(dragon), ElementsAre(3));
}

TEST_F(Runes, WeightHitsHarderAndSlowerAndKnocksBack) {
    inscribe("weight");
    arena.run_until(pb::EVENT_KIND_HIT, 2);
    EXPECT_THAT(arena.hits(target), ElementsAre(12, 12));
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_ATTACK), ElementsAre(1, 59));
    EXPECT_NEAR(arena.x(target), 7.7, kClose);
}

TEST_F(Runes, ChainJumpsOnFromTheTarget) {
    inscribe("chain");
    const std::array row{arena.stand("dummy", 9.8), arena.stand("dummy", 11.6), arena.stand("dummy", 13)};
    arena.volley();
    EXPECT_THAT(arena.hits(row[0]), ElementsAre(2.8));
    EXPECT_THAT(arena.hits(row[1]), ElementsAre(2.8));
    EXPECT_THAT(arena.hits(row[2]), IsEmpty());
}

TEST_F(Runes, ChainJumpsOnFromAChainsLast) {
    arena.build("stormcaller", {6, 7}, 1, {"chain"});
    const std::array row{arena.stand("dummy", 9.5), arena.stand("dummy", 11), arena.stand("dummy", 12.5)};
    arena.volley();
    EXPECT_THAT(arena.hits(row[1]), ElementsAre(6.86));
    EXPECT_THAT(arena.hits(row[2]), ElementsAre(4.9));
}

TEST_F(Runes, ShockAddsLightningAndSoftensTheNextArrow) {
    inscribe("shock");
    arena.run_until(pb::EVENT_KIND_HIT, 4);
    EXPECT_THAT(arena.hits(target), ElementsAre(8, 1.6, 9.6, 1.6));
    EXPECT_EQ(arena.figures(arena.build("stormcaller", {15, 7}, 1, {"shock"})).stats[pb::STAT_SHOCK_SECONDS], 4);
}

TEST_F(Runes, FractureWearsArmourDownToItsLimit) {
    inscribe("fracture");
    arena.enemy(target).form.armour = 50;
    arena.run_until(pb::EVENT_KIND_HIT, 8);
    EXPECT_THAT(arena.hits(target), ElementsAre(4, 4.4, 4.8, 5.2, 5.6, 6, 6.4, 6.4));
}

TEST_F(Runes, VampireFeedsOnKillsUntilTheNextWave) {
    inscribe("vampire");
    for (int i = 0; i < 12; ++i) arena.stand("dummy", 8.1, 1);
    arena.run_until(pb::EVENT_KIND_DEATH);
    EXPECT_EQ(arena.player().mana, 52);
    EXPECT_DOUBLE_EQ(arena.figures(archer).power, 1.03);
    arena.run_until([&] { return !arena.hits(target).empty(); });
    EXPECT_THAT(arena.hits(target), ElementsAre(10.4));
    arena.order(call_wave_command(1));
    EXPECT_EQ(arena.figures(archer).power, 1);
}

TEST_F(Runes, VampireHealsSkeletons) {
    arena.build("totem", {8, 7}, 1, {"vampire"});
    arena.run_until(pb::EVENT_KIND_HIT, 2);
    EXPECT_EQ(arena.world.skeletons.at(0).health, 60 - 10 + 3);
}

TEST_F(Runes, CurseAddsToAllDamageForFourSeconds) {
    inscribe("curse");
    arena.volley();
    arena.run(239);
    arena.hit(target, 100);
    arena.run(1);
    arena.hit(target, 100);
    EXPECT_THAT(arena.hits(target), ElementsAre(8, 116, 100));
}

TEST_F(Runes, HexLowersResistAndBurstsOnDeath) {
    inscribe("hex");
    const EntityId near = arena.stand("dummy", 9.2);
    const EntityId far = arena.stand("dummy", 9.3);
    arena.volley();
    arena.hit(target, 100);
    EXPECT_THAT(arena.hits(target), ElementsAre(8, 120));
    arena.slay(target);
    arena.run(1);
    EXPECT_THAT(arena.hits(near), ElementsAre(100));
    EXPECT_THAT(arena.hits(far), IsEmpty());
}

TEST_F(Runes, EchoRepeatsEveryThirdAttackOrEveryFifth) {
    inscribe("echo");
    arena.run(260);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_ATTACK), ElementsAre(1, 49, 97, 112, 145, 193, 241, 256));
    EXPECT_DOUBLE_EQ(arena.figures(archer).dps, 8 * (4.0 / 3) / 0.8);
    EXPECT_DOUBLE_EQ(arena.figures(arena.build("archer", {15, 7}, 2, {"", "echo"})).echo_factor, 1.2);
}

// A64
TEST_F(Runes, AnEchoPicksAfreshCarriesTheOriginalsStatusesAndIsLostWithoutATarget) {
    archer = arena.build("archer", kPost, 2, {"echo", "frost"});
    TowerWork& work = arena.world.work_of(arena.tower(archer));
    work.attacks = 5;
    arena.run(1);
    const EntityId newcomer = arena.stand("dummy", 8.5);
    arena.run(40);
    EXPECT_EQ(arena.on(newcomer).chill, 1);
    EXPECT_EQ(work.attacks, 6);

    work.attacks = 2;
    arena.run(2);
    arena.slay(target);
    arena.slay(newcomer);
    arena.run(15);
    arena.stand("dummy", 8);
    arena.run(15);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_ATTACK), ElementsAre(1, 16, 43));
}

// A25: a tier 2 Chapel with the rune as its primary, beside a dummy.
class ChapelRunes : public testing::Test {
protected:
    void pulse_with(const std::string& rune) {
        chapel = arena.build("chapel", kPost, 2, {rune});
        arena.run(1);
    }

    Arena arena;
    EntityId chapel;
    EntityId target = arena.stand("dummy", 5);
};

TEST_F(ChapelRunes, BurnGrowsWithTheTier) {
    pulse_with("burn");
    EXPECT_EQ(arena.on(target).burn.effect.strength, 12);
}

TEST_F(ChapelRunes, FrostChillsWithEachPulse) {
    pulse_with("frost");
    EXPECT_EQ(arena.on(target).chill, 2);
}

TEST_F(ChapelRunes, PierceLetsBlessedTowersIgnoreDefence) {
    pulse_with("pierce");
    arena.build("archer", {6, 7});
    const EntityId golem = arena.stand("golem", 6);
    arena.volley();
    EXPECT_THAT(arena.hits(golem), ElementsAre(3.36));
}

TEST_F(ChapelRunes, SeekLengthensBlessedTowersRange) {
    pulse_with("seek");
    EXPECT_DOUBLE_EQ(arena.figures(arena.build("archer", {6, 7})).range, 3.6 * 1.12);
}

TEST_F(ChapelRunes, WeightShieldsAllies) {
    const EntityId wall = arena.wall(6);
    pulse_with("weight");
    arena.walk("dummy", 5.4);
    arena.run_until(pb::EVENT_KIND_BLOW);
    EXPECT_THAT(arena.blows(wall), ElementsAre(7));
}

TEST_F(ChapelRunes, ChainBlessesTheNearestTowersOutOfRange) {
    pulse_with("chain");
    const std::array archers{arena.build("archer", {14, 7}), arena.build("archer", {6, 7}),
                             arena.build("archer", {12, 7}), arena.build("archer", {9, 7})};
    EXPECT_EQ(arena.figures(archers[0]).blessing, 0);
    for (const int blessed : {1, 2, 3}) EXPECT_EQ(arena.figures(archers[blessed]).blessing, 0.2);
}

TEST_F(ChapelRunes, ShockShocks) {
    pulse_with("shock");
    EXPECT_EQ(arena.on(target).shocked_until, Ticks{91});
}

TEST_F(ChapelRunes, FractureDeepensWithEachPulse) {
    pulse_with("fracture");
    arena.run(120);
    EXPECT_EQ(arena.on(target).fracture.strength, 10);
}

TEST_F(ChapelRunes, VampireDrawsManaFromDeathsInRange) {
    pulse_with("vampire");
    arena.slay(target);
    arena.slay(arena.stand("dummy", 12));
    arena.run(1);
    EXPECT_EQ(arena.player().mana, 51);
}

TEST_F(ChapelRunes, CurseCurses) {
    pulse_with("curse");
    EXPECT_EQ(arena.on(target).curse.strength, 0.12);
}

TEST_F(ChapelRunes, HexHexes) {
    pulse_with("hex");
    EXPECT_EQ(arena.on(target).hex.effect.strength, 20);
    EXPECT_EQ(arena.on(target).hex.burst, 0.16);
}

TEST_F(ChapelRunes, EchoRepeatsPulsesAndAddsBlessing) {
    pulse_with("echo");
    arena.run(300);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_PULSE), ElementsAre(1, 121, 241, 256));
    EXPECT_DOUBLE_EQ(arena.figures(chapel).gives_blessing, 0.26);
}

// A25
TEST(EveryRune, ChangesWhatEveryStockTowerDoes) {
    const auto catalog = catalog_of(stock_rules());
    const pb::Content& content = catalog->content();
    const World world = new_world(catalog, content.maps(0), content.difficulties(0), {});
    for (const pb::TowerKind& kind : content.towers()) {
        const Stats plain = tower_figures(world, {.kind = &kind}).stats;
        for (const pb::Rune& rune : content.runes()) {
            EXPECT_NE(tower_figures(world, {.kind = &kind, .runes = {&rune}}).stats, plain)
                << rune.id() << " on " << kind.id();
        }
    }
    EXPECT_EQ(content.towers_size() * content.runes_size(), 6 * 12);
    EXPECT_EQ(content.synergies_size(), 16);
}

}  // namespace
}  // namespace leyline::arcanum
