#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

// A28, A47
TEST(Enemies, HealthGrowsWithWaveMapAndDifficulty) {
    const auto orc_health = [](const ArenaSetup& setup) {
        Arena arena{setup};
        return arena.enemy(arena.walk("orc", 0, {.wave = 6})).health;
    };
    EXPECT_DOUBLE_EQ(orc_health({}), 150);
    EXPECT_DOUBLE_EQ(orc_health({.difficulty = "nightmare"}), 225);
    EXPECT_DOUBLE_EQ(orc_health({.map = "fork", .difficulty = "heroic"}), 375);
    EXPECT_DOUBLE_EQ(orc_health({.map = "fork", .difficulty = "nightmare"}), 1200);  // the map's own factor
}

// A28
TEST(Enemies, BlowsFallEachSecondAndDoubleForEachTwentySecondsHalted) {
    Arena arena{{.mod = R"({"building": {"wall_health": 100000}})"}};
    const EntityId wall = arena.wall(6);
    arena.walk("golem", 5.49, {.wave = 11});
    arena.run(42 * 60);
    const std::vector<double> blows = arena.blows(wall);
    ASSERT_THAT(blows, SizeIs(42));
    EXPECT_EQ(blows[19], 25 * 2 * 3);
    EXPECT_EQ(blows[20], 300);
    EXPECT_EQ(blows[40], 600);
}

// A28, A34
TEST(Enemies, StrikeTheArchmageInPassingWithoutStopping) {
    Arena arena;
    arena.hero().at = {5, 8};
    const EntityId dummy = arena.walk("dummy", 3.5);
    arena.run(180);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_BLOW), ElementsAre(30, 90, 150));
    EXPECT_NEAR(arena.x(dummy), 6.5, kClose);
}

// A29, A62
TEST(Wraith, PassesWallsAndSkeletonsAndAllThatIsPhysical) {
    Arena arena;
    arena.wall(6);
    arena.build("totem", {5, 7});
    arena.run_until(pb::EVENT_KIND_RAISE);
    arena.build("archer", {6, 7}, 3, {"burn", "shock", "chain"});
    const EntityId wraith = arena.walk("wraith", 4);
    arena.stand("dummy", 6.6);
    arena.run(200);
    EXPECT_NEAR(arena.x(wraith), 8, kClose);
    EXPECT_THAT(arena.hits(wraith), IsEmpty());

    burst(arena.world, pb::EVENT_KIND_SHATTER, {8, 8}, 1, {.amount = 10, .type = pb::DAMAGE_TYPE_ICE});
    EXPECT_THAT(arena.hits(wraith), ElementsAre(9));
}

// A30, A15
TEST(Necromancer, RaisesTheTwoNearestUncursedCorpsesAsWeakUnpaidRisen) {
    Arena arena;
    arena.begin();
    arena.stand("necromancer", 5);
    arena.run(100);
    const EntityId cursed = arena.stand("goblin", 5);
    arena.apply(cursed, {{pb::STAT_CURSE, 0.1}});
    arena.slay(cursed);
    arena.slay(arena.stand("warg", 7.4));
    arena.slay(arena.walk("orc", 6, {.wave = 9, .elite = true}));
    arena.slay(arena.stand("troll", 3));
    arena.run_until(pb::EVENT_KIND_RAISE);

    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_RAISE), ElementsAre(360, 360));
    const Enemy& orc = arena.world.enemies.at(1);
    EXPECT_EQ(orc.health, 50);
    EXPECT_EQ(orc.traits, (EnemyTraits{.kind = orc.traits.kind, .wave = 1, .max_health = 50, .risen = true}));
    EXPECT_EQ(arena.world.enemies.at(2).traits.kind->id(), "troll");
    EXPECT_EQ(open_wave(arena.world, 1)->left, 1 + 3);

    const double gold = arena.player().gold;
    arena.slay(orc.id);
    arena.run(1);
    EXPECT_EQ(arena.player().gold, gold);
}

// A30
TEST(Necromancer, WithNoCorpseNearRaisesAsSoonAsOneFalls) {
    Arena arena;
    arena.stand("necromancer", 5);
    arena.slay(arena.stand("orc", 7.6));
    arena.run(400);
    arena.slay(arena.stand("orc", 7.5));
    EXPECT_EQ(arena.run_until(pb::EVENT_KIND_RAISE), 2);
}

// A31
TEST(Dragon, FliesOverWallsAndShrugsOffFire) {
    Arena arena;
    arena.wall(6);
    const EntityId dragon = arena.walk("dragon", 5);
    arena.hit(dragon, 100, pb::DAMAGE_TYPE_FIRE);
    arena.hit(dragon, 100, pb::DAMAGE_TYPE_ICE);
    arena.run(200);
    EXPECT_THAT(arena.hits(dragon), ElementsAre(25, 80));
    EXPECT_NEAR(arena.x(dragon), 7, kClose);
}

// A31
TEST(Dragon, MarksTheNearestAllyAndBreathesOnTheMarkASecondLater) {
    Arena arena;
    const std::array walls{arena.wall(6), arena.wall(7), arena.wall(8)};
    arena.enemy(arena.walk("dragon", 4, {.wave = 11})).form.speed = 0;
    EXPECT_EQ(arena.run_until([&] { return !arena.world.zones.empty(); }), 480);
    EXPECT_EQ(arena.world.zones[0].at, (Point{6, 8}));
    arena.hero().at = {6, 9};
    EXPECT_EQ(arena.run_until(pb::EVENT_KIND_BREATH), 60);

    EXPECT_THAT(arena.blows(walls[0]), ElementsAre(100));
    EXPECT_THAT(arena.blows(walls[1]), ElementsAre(100));
    EXPECT_THAT(arena.blows(walls[2]), IsEmpty());
    EXPECT_THAT(arena.blows(arena.hero().id), ElementsAre(100));
}

// A32
class LichKing : public testing::Test {
protected:
    void next_phase() {
        arena.slay(lich);
        arena.enemy(lich).form.speed = 0;
        arena.run(180);
    }

    Arena arena;
    EntityId lich = arena.stand("lich_king", 5);
};

TEST_F(LichKing, AnEmptiedBarLosesTheExcessShedsStatusesAndLeavesHimImmune) {
    arena.build("archer", {5, 7});
    arena.apply(lich, {{pb::STAT_CURSE, 0.5}, {pb::STAT_BURN_PER_TIER, 10}});
    arena.slay(lich);
    arena.hit(lich, 100);
    EXPECT_FALSE(arena.on(lich).curse.active());
    EXPECT_EQ(arena.run_until(pb::EVENT_KIND_ATTACK), 181);
    EXPECT_EQ(arena.enemy(lich).health, 1100);
    EXPECT_NEAR(arena.x(lich), 5 + 0.4 / 60, kClose);

    next_phase();
    arena.slay(lich);
    arena.run(1);
    EXPECT_FALSE(arena.has(lich));
    EXPECT_EQ(arena.player().gold, 550);
}

TEST_F(LichKing, FirstHoldsACourtOfRisenGoblins) {
    arena.run(600);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_RAISE), ElementsAre(600, 600, 600, 600));
    EXPECT_EQ(arena.world.enemies.back().health, 12);
    EXPECT_EQ(arena.world.enemies.back().at, (Point{5, 8}));
}

TEST_F(LichKing, ThenSealsTheTwoRichestTowersNearHim) {
    const EntityId poor = arena.build("archer", {4, 7});
    const std::array rich{arena.build("chapel", {5, 7}, 3), arena.build("archer", {6, 7}, 2)};
    const EntityId distant = arena.build("pyromancer", {10, 7}, 3);
    next_phase();
    EXPECT_EQ(arena.enemy(lich).form.armour, 60);
    EXPECT_EQ(arena.run_until([&] { return !arena.world.zones.empty(); }), 720);
    EXPECT_EQ(arena.run_until(pb::EVENT_KIND_SEAL), 120);
    EXPECT_FALSE(arena.tower(poor).sealed() || arena.tower(distant).sealed());
    EXPECT_EQ(arena.figures(poor).blessing, 0);
    EXPECT_THAT(arena.events(pb::EVENT_KIND_RAISE), IsEmpty());

    arena.world.events.clear();
    EXPECT_EQ(arena.run_until([&] { return !arena.tower(rich[0]).sealed(); }), 300);
    for (const Event& event : arena.world.events) EXPECT_THAT(rich, testing::Not(testing::Contains(event.source)));
    EXPECT_EQ(arena.world.work_of(arena.tower(poor)).figures.blessing, 0.25);
}

TEST_F(LichKing, AtLastIsPhasedAndCastsARingThatDrainsMana) {
    const EntityId wall = arena.wall(7);
    next_phase();
    next_phase();
    EXPECT_TRUE(arena.enemy(lich).form.phased);
    arena.hero().at = {5, 11};
    EXPECT_EQ(arena.run_until([&] { return !arena.world.zones.empty(); }), 600);
    EXPECT_EQ(arena.run_until(pb::EVENT_KIND_RING), 90);
    EXPECT_EQ(arena.hero().health, 50);
    EXPECT_EQ(arena.player().mana, 20);
    EXPECT_THAT(arena.blows(wall), IsEmpty());
}

// A33
TEST(Elites, HaveMoreHealthGoldBlowAndLeakAndTheirAffixes) {
    Arena arena;
    const auto elite = [&](double x, std::string_view affix) {
        return arena.walk("orc", x, {.wave = 1, .elite = true, .affixes = {arena.affix(affix)}});
    };
    const EntityId wall = arena.wall(12);
    const EntityId swift = elite(0, "swift");
    const EntityId warded = elite(11.4, "warded");
    const EntityId ironclad = elite(22.9, "ironclad");
    arena.hit(warded, 100);
    arena.hit(ironclad, 100, pb::DAMAGE_TYPE_PHYSICAL);
    EXPECT_EQ(arena.enemy(warded).health, 220);
    EXPECT_EQ(arena.enemy(ironclad).health, 235);
    arena.run(60);
    EXPECT_NEAR(arena.x(swift), 1.125, kClose);
    EXPECT_THAT(arena.blows(wall), ElementsAre(20));
    EXPECT_EQ(arena.world.standing.citadel, 18);
    arena.slay(swift);
    arena.run(1);
    EXPECT_EQ(arena.player().gold, 292);
}

// A33, A47, A41
TEST(Elites, ComeWithTheSeededAffixesOfThePreviewAndTwoOnNightmare) {
    std::set<std::string> drawn;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Arena arena{{.difficulty = seed % 2 == 0 ? "nightmare" : "normal", .seed = seed}};
        arena.skip_to(5);
        const Affixes previewed = arena.world.standing.next_wave.at(0).affixes;
        arena.order(call_wave_command(5));
        arena.run(1);
        EXPECT_EQ(arena.world.enemies.at(0).traits.affixes, previewed);
        EXPECT_EQ(previewed[1] != nullptr, seed % 2 == 0);
        EXPECT_NE(previewed[0], previewed[1]);
        drawn.insert(previewed[0]->id());
    }
    EXPECT_THAT(drawn, SizeIs(3));
}

}  // namespace
}  // namespace leyline::arcanum
