#include <set>

#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

// Strikes with the Emerald at kPost until it bashes.
void bash(Lane& lane, Enemy& enemy) {
    while (!enemy.totals.bashed) lane.strike(kPost, enemy);
}

EnemyFigures figures_in(int wave, std::string_view enemy, const char* difficulty = "normal") {
    const Arena arena{{.difficulty = difficulty}};
    const Setting& setting = arena.world.setting;
    return enemy_figures(*setting.map, *setting.difficulty, wave_of(arena.world, wave),
                         *find_id(arena.world.content().enemies(), enemy));
}

// T58, T63, T62
TEST(Waves, HealthIsOverriddenOrMultipliedAndAbilitiesAddUp) {
    EXPECT_EQ(figures_in(3, "weak_1").max_health, 59);
    EXPECT_EQ(figures_in(7, "physical_shield").max_health, 524);
    EXPECT_EQ(figures_in(33, "flyer").max_health, 11'340);
    EXPECT_EQ(figures_in(33, "normal_2").max_health, 28'980);
    EXPECT_EQ(figures_in(4, "tough_1"), (EnemyFigures{221, 2.17 * 1.2, 25, 15, 0.4}));
    EXPECT_EQ(figures_in(19, "weak_2"), (EnemyFigures{336, 2.31, 12, 6, 13}));
    EXPECT_EQ(figures_in(21, "tank").abilities.bits, 1U << pb::ABILITY_AGGRO | 1U << pb::ABILITY_REFLECTION);
}

// T14
TEST(Waves, DifficultyChangesTheEnemies) {
    EXPECT_EQ(figures_in(20, "boss", "easy"), (EnemyFigures{3600, 2.25 * 0.9, 40, 40, 30, {}, true}));
    EXPECT_EQ(figures_in(20, "boss", "hard"), (EnemyFigures{14'490, 2.25 * 1.1, 45, 45, 36, {}, true}));
    EXPECT_EQ(Arena{}.world.setting.difficulty->id(), "normal");
}

// T62, T2
TEST(Waves, EnemiesComeOneAnIntervalWithTheRemainderCarried) {
    Arena arena{{.mod = R"({"waves": [{"id": "1", "spawn_interval": 0.41}]})"}};
    arena.begin_wave();
    arena.run(300);
    EXPECT_THAT(arena.moments(pb::EVENT_KIND_SPAWNED), ElementsAre(25, 50, 74, 99, 123));
}

// T62
TEST(Waves, AMixedWaveIsShuffled) {
    std::set<std::ptrdiff_t> places;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Arena arena{{.seed = seed}};
        arena.begin_wave(21);
        arena.run(13 * 36);
        const auto& enemies = arena.world.enemies;
        const auto is_tank = [](const Enemy& enemy) { return enemy.kind->id() == "tank"; };
        EXPECT_THAT(enemies, SizeIs(13));
        EXPECT_EQ(std::ranges::count_if(enemies, is_tank), 1);
        places.insert(std::ranges::find_if(enemies, is_tank) - enemies.begin());
    }
    EXPECT_GT(places.size(), 4);
}

// T40, T12, X7
TEST(Leaks, AWaveWalksItsWholeRouteAndSharesAHundredDamage) {
    Arena arena;
    arena.begin_wave(2);
    const int steps = arena.world.ground_route.steps();
    arena.run(10'000);
    EXPECT_THAT(arena.amounts(pb::EVENT_KIND_LEAKED), ElementsAre(15, 15, 14, 14, 14, 14, 14));
    EXPECT_NEAR(arena.moments(pb::EVENT_KIND_LEAKED).front(), 48 + steps / 2.31 * 60, 1);
    EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_LOST);  // T11
}

// T12, X7
TEST(Leaks, ABossHurtsByTheHealthItHasLeft) {
    for (const auto& [health, damage] : {std::pair{2700, 30}, {5, 1}}) {
        Arena arena{{.mod = R"({"waves": [{"id": "20", "regeneration": 0}]})"}};
        arena.begin_wave(20);
        arena.run(60);
        arena.world.enemies.at(0).health = health;
        arena.run(10'000);
        EXPECT_EQ(arena.world.score.health, 100 - damage);
        EXPECT_EQ(arena.world.standing.phase, pb::PHASE_BUILD);
    }
}

// T11, E21
TEST(Leaks, TheLastLeakOfTheLastWaveCanStillLose) {
    for (const auto& [health, outcome] : {std::pair{100, v1::OUTCOME_LOST}, {101, v1::OUTCOME_WON}}) {
        Arena arena;
        arena.world.score.health = health;
        arena.begin_wave(39);
        arena.run(10'000);
        EXPECT_EQ(arena.match.summary().outcome(), outcome);
        EXPECT_EQ(arena.order(pause_command(true)), pb::REFUSAL_MATCH_OVER);
    }
}

// T13
TEST(Experience, KillsRaiseTheLevelAndSurplusCarriesOver) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.world.score.kills = 57;
    lane.strike(kPost, lane.add({.health = 1}));
    EXPECT_THAT(lane.amounts(pb::EVENT_KIND_LEVEL_UP), ElementsAre(2));
    for (const auto& [kills, level, xp, cost] :
         {std::tuple{57, 1, 570, 580}, {190, 3, 10, 1710}, {360, 4, 0, 2110}, {571, 5, 0, 2510}}) {
        lane.world.score.kills = kills;
        const Level reached = level_of(lane.world);
        EXPECT_THAT((std::array{reached.level, reached.xp, reached.cost}), ElementsAre(level, xp, cost));
    }
}

// T59
TEST(Regeneration, ItKeepsFractionsAndStopsAtFullHealth) {
    Lane lane;
    Enemy& enemy = lane.add({.health = 100, .regeneration = 0.4});
    enemy.health = 99;
    lane.run(60);
    EXPECT_NEAR(enemy.health, 99.4, 1e-9);
    lane.run(600);
    EXPECT_EQ(enemy.health, 100);
}

// T60 a
TEST(Abilities, EffectImmunityStopsAllButDamageAndShred) {
    Lane lane;
    const std::array kinds{"ni1", "nu1", "jade", "emerald", "ne1"};
    for (int i = 0; i < 5; ++i) lane.build(kinds[i], {i, 5});
    Enemy& enemy = lane.add({.abilities = {pb::ABILITY_EFFECT_IMMUNITY}});
    for (int hits = 0; hits < 100; ++hits) lane.strike({hits / 25, 5}, enemy);
    EXPECT_THAT(enemy.afflictions, IsEmpty());
    EXPECT_EQ(Lane::lost(enemy), 100);
    lane.strike({4, 5}, enemy);
    EXPECT_EQ(armor_of(lane.world, enemy, pb::DAMAGE_TYPE_MAGICAL), -8);
}

// T60 b
TEST(Abilities, EvasionMakesHitsMiss) {
    Lane lane{R"(, "evasion_chance": 0.3)"};
    lane.build("ta1", kPost);
    Enemy& enemy = lane.add({.abilities = {pb::ABILITY_EVASION}});
    for (int hits = 0; hits < 2000; ++hits) lane.strike(kPost, enemy);
    EXPECT_NEAR(Lane::lost(enemy), 1400, 60);
}

// T60 c
TEST(Abilities, ReactiveArmorStacksToTwentyAndLapsesAllAtOnce) {
    Lane lane;
    lane.build("to1", kPost);
    Enemy& enemy = lane.add({.physical_armor = 5, .abilities = {pb::ABILITY_REACTIVE_ARMOR}});
    for (int hits = 0; hits < 30; ++hits) lane.strike(kPost, enemy, 10);
    lane.run(239);
    EXPECT_EQ(armor_of(lane.world, enemy, pb::DAMAGE_TYPE_PHYSICAL), 25);
    EXPECT_EQ(armor_of(lane.world, enemy, pb::DAMAGE_TYPE_MAGICAL), 20);
    EXPECT_NEAR(Lane::lost(enemy), 300 - 20 * 239 / 60.0, 1e-6);
    lane.run(1);
    EXPECT_EQ(armor_of(lane.world, enemy, pb::DAMAGE_TYPE_PHYSICAL), 5);
}

// T60 d, E20
TEST(Abilities, AKrakenShellShedsOldEffectsBeforeTheHitsOwnLands) {
    Lane lane;
    const std::array kinds{"ni1", "nu1", "jade", "ne1", "silver"};
    for (int i = 0; i < 5; ++i) lane.build(kinds[i], {i, 5});
    Enemy& enemy = lane.add({.speed = 2, .abilities = {pb::ABILITY_KRAKEN_SHELL}});
    for (int i = 0; i < 4; ++i) lane.strike({i, 5}, enemy, 49);
    EXPECT_THAT(enemy.afflictions, SizeIs(4));
    lane.strike({4, 5}, enemy, 127);
    EXPECT_THAT(enemy.afflictions, SizeIs(1));
    EXPECT_EQ(Lane::speed_of(enemy), 1);
    EXPECT_EQ(enemy.kraken_damage, 0);
}

// T60 e
TEST(Abilities, UntouchableSlowsTheReloadOfTowersThatAim) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.build("volcano", {1, 1});
    lane.mine(kPit);
    lane.add({.q = 0.5, .abilities = {pb::ABILITY_UNTOUCHABLE}});
    lane.run(215);
    // Three seconds at a sixth are half a reload.
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_SHOT), ElementsAre(1, 211));
    EXPECT_THAT(lane.events(pb::EVENT_KIND_PULSE), SizeIs(29));
}

// T60 f
TEST(Abilities, HusRegeneratesFasterTheLessHealthIsLeft) {
    Lane lane;
    Enemy& enemy = lane.add({.health = 1000, .regeneration = 60, .abilities = {pb::ABILITY_HUS}});
    enemy.health = 200;
    lane.run(1);
    EXPECT_DOUBLE_EQ(enemy.health, 200 + 2.2);
}

// T60 g, T14
TEST(Abilities, HealersAddUpAndHealOnlyOthersNearThem) {
    for (const auto& [difficulty, gift] : {std::pair{"normal", 20}, {"hard", 24}}) {
        Lane lane{"", difficulty};
        for (const double q : {-4, 4}) lane.add({.q = q, .abilities = {pb::ABILITY_HEALER_AURA}});
        for (const double q : {0, 1, 9}) lane.add({.q = q});
        for (Enemy& enemy : lane.world.enemies) enemy.health = 1;
        lane.run(60);
        std::vector<double> gains;
        gains.reserve(lane.world.enemies.size());
        for (const Enemy& enemy : lane.world.enemies) gains.push_back(enemy.health - 1);
        EXPECT_THAT(gains, testing::Pointwise(DoubleNear(1e-9), std::vector{0, 0, 2 * gift, gift, 0}));
    }
}

// T61 a, T41
TEST(Abilities, RushComesAfterFiveSecondsAndLastsSix) {
    Lane lane;
    const Enemy& enemy = lane.add({.q = -15, .speed = 0.6, .abilities = {pb::ABILITY_RUSH}});
    lane.run(16 * 60);
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_RUSHED), ElementsAre(5 * 60, 16 * 60));
    EXPECT_DOUBLE_EQ(Lane::q_of(enemy), -15 + 0.6 * (10 + 6 * 2.5));
}

// E14, T56
TEST(Abilities, BashEndsARushAndDelaysTheNext) {
    Lane lane;
    lane.build("emerald", kPost);
    Enemy& enemy = lane.add({.q = -15, .speed = 1, .abilities = {pb::ABILITY_RUSH}});
    lane.run(6 * 60);
    bash(lane, enemy);
    lane.run(5 * 60);
    EXPECT_DOUBLE_EQ(Lane::q_of(enemy), -15 + 5 + 2.5 + 2);

    bash(lane, enemy);
    lane.run(4 * 60);
    bash(lane, enemy);
    lane.run(4 * 60);
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_RUSHED), ElementsAre(5 * 60, 11 * 60, 18 * 60));
}

// T61 b
TEST(Abilities, DisarmSilencesNearTowersButNotTheirAurasOrLinks) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.build("da2", {1, 1});
    lane.build("ta1", {2, 1});
    lane.mine({-1, 2});
    Enemy& disarmer = lane.add({.abilities = {pb::ABILITY_DISARM}});
    lane.run(50);
    EXPECT_EQ(lane.view().silence(lane.tower(kPost)), Silence::Disarmed);
    EXPECT_THAT(lane.amounts(pb::EVENT_KIND_HIT), ElementsAre(18 + 16));

    disarmer.progress -= 2 * defence::kStep;
    lane.run(130);
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_SHOT), ElementsAre(1, 50 + 120));
}

// T61 c, T56
TEST(Abilities, BlinkJumpsEightHexesAndBashFreezesItsTimer) {
    Lane lane;
    lane.build("emerald", kPost);
    Enemy& enemy = lane.add({.q = -15, .abilities = {pb::ABILITY_BLINK}});
    lane.run(13 * 60);
    EXPECT_EQ(enemy.hex, (Hex{1, 0}));
    bash(lane, enemy);
    lane.run(11 * 60);
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_BLINKED), ElementsAre(4 * 60, 12 * 60, 23 * 60));
}

// E12
TEST(Abilities, ABlinkPastTheEndLeaksOnce) {
    Lane lane;
    lane.add({.q = 10, .abilities = {pb::ABILITY_BLINK}});
    lane.run(600);
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_LEAKED), ElementsAre(240));
}

// E13, T40
TEST(Abilities, ABlinkOverACheckpointPassesIt) {
    Arena arena;
    arena.begin_wave(14);
    arena.run(24);
    const Route& route = arena.world.ground_route;
    Enemy& enemy = arena.world.enemies.at(0);
    EXPECT_EQ(enemy.blink_in, Ticks{240});
    enemy.progress = (route.stops[0] - 3) * defence::kStep;
    enemy.blink_in = Ticks{1};
    arena.run(1);
    EXPECT_EQ(enemy.hex, route.hexes[route.stops[0] + 5]);
    arena.run(28);
    EXPECT_EQ(enemy.hex, route.hexes[route.stops[0] + 6]);
}

// T61 d, T46
TEST(Abilities, ReflectionLayersEachCancelAHitAndComeBack) {
    Lane lane;
    lane.build("ni1", kPost);
    Enemy& enemy = lane.add({.abilities = {pb::ABILITY_REFLECTION}});
    lane.run(400);
    for (int hits = 0; hits < 4; ++hits) EXPECT_FALSE(lane.strike(kPost, enemy));
    EXPECT_THAT(enemy.afflictions, IsEmpty());
    EXPECT_TRUE(lane.strike(kPost, enemy));
    lane.run(1000);
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_SHIELDED), ElementsAre(300, 700));
}

// E15
TEST(Abilities, PoisonTicksSpendLayersWhileItsTimeRunsOn) {
    Lane lane;
    lane.build("nu1", kPost);
    Enemy& enemy = lane.add({.abilities = {pb::ABILITY_REFLECTION}});
    lane.run(150);
    lane.strike(kPost, enemy);
    lane.run(300);
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_POISON_TICK), ElementsAre(210, 270));
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_REFLECTED), ElementsAre(330, 390, 450));
    lane.strike(kPost, enemy);
    EXPECT_FALSE(enemy.totals.poisoned);
}

// T61 e, T43
TEST(Abilities, AggroDrawsOneProjectileToTheNearestTankEvenUnderBash) {
    Lane lane;
    lane.build("emerald", kPost);
    lane.build("pa1", {0, -1});
    lane.mine({0, -2});
    lane.add({.q = 0});
    lane.add({.q = -3, .abilities = {pb::ABILITY_AGGRO}});
    Enemy& tank = lane.add({.q = 1, .abilities = {pb::ABILITY_AGGRO}});
    lane.run(290);
    bash(lane, tank);
    lane.run(450);
    std::vector<int> lone_shots;
    const std::vector<int> moments = lane.moments(pb::EVENT_KIND_SHOT);
    for (const Event& shot : lane.events(pb::EVENT_KIND_SHOT)) {
        if (std::ranges::count(moments, shot.tick.count()) > 1) continue;
        EXPECT_EQ(shot.target, tank.id);
        lone_shots.push_back(shot.tick.count());
    }
    EXPECT_THAT(lone_shots, ElementsAre(301, 361, 721));
}

// E19, T43
TEST(Abilities, ATauntedTowerOutOfRangeHoldsFireButAVolcanoPulses) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.build("volcano", {1, 1});
    lane.mine(kPit);
    lane.add({.q = 4, .abilities = {pb::ABILITY_AGGRO}});
    lane.run(300);
    lane.add({.q = 0});
    lane.run(119);
    EXPECT_THAT(lane.events(pb::EVENT_KIND_SHOT), IsEmpty());
    EXPECT_NEAR(85 - lane.ore(kPit), 16 * 0.031875, 1e-9);
    EXPECT_EQ(lane.view().silence(lane.tower(kPost)), Silence::Taunted);
    lane.run(1);
    EXPECT_THAT(lane.events(pb::EVENT_KIND_SHOT), SizeIs(1));
}

}  // namespace
}  // namespace leyline::tanabata
