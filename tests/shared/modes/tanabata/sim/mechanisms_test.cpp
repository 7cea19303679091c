#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

// A tower with power at kPost, which deals 100 pure damage once a second within 3, unless `members` says otherwise.
struct Trial : Lane {
    Trial(const std::string& attack, const std::string& members, const std::string& wave = "",
          const std::string& content = "")
        : Lane(wave, "",
               R"(, "named_towers": [{"id": "new", "recipe": ["ta1", "ta2"], "attack": ")" + attack +
                   R"(", "rate": 1, "range": 3, "damage": 100, )" +
                   (members.find("damage_type") == std::string::npos ? R"("damage_type": "pure", )" : "") + members +
                   "}]" + content) {
        build("new", kPost);
        mine(kPit);
    }

    [[nodiscard]] std::vector<double> losses() const {
        std::vector<double> all;
        all.reserve(world.enemies.size());
        for (const Enemy& enemy : world.enemies) all.push_back(lost(enemy));
        return all;
    }
};

// T84
TEST(Lasers, ALineHurtsAllAlongItAndNobodyBesideOrBehindOrPastIt) {
    Trial trial{"laser", R"("line_width": 1, "line_length": 2)"};
    trial.tower(kPost).hex = {0, 0};
    trial.world.towers.back().hex = trial.world.deposits[0].hex = kPost;
    rewire(trial.world);
    for (const double q : {1.0, 3.0, 4.9, 5.2, -2.0}) trial.add({.q = q});
    trial.run(1);
    EXPECT_THAT(trial.losses(), ElementsAre(100, 100, 100, 0, 0));
    EXPECT_THAT(trial.amounts(pb::EVENT_KIND_LINE), ElementsAre(500));

    Trial across{"laser", R"("line_width": 1)"};
    for (const double q : {0.0, 2.0}) across.add({.q = q});
    across.run(1);
    EXPECT_THAT(across.losses(), ElementsAre(100, 0));
}

// T85
TEST(Lasers, AChainJumpsToTheNearestNotYetStruckAndWeakens) {
    Trial trial{"laser", R"("chain_count": 2, "chain_range": 2.5, "chain_share": 0.5)"};
    for (const double q : {6.0, 4.0, 2.0, 0.0, -2.6}) trial.add({.q = q});
    trial.run(1);
    EXPECT_THAT(trial.losses(), ElementsAre(0, 25, 50, 100, 0));
}

// T86
TEST(Lasers, AFocusStaysOnItsTargetGrowsToItsLimitAndStartsAgainOnTheNext) {
    Trial trial{"laser", R"("focus_share": 0.5, "most_focus": 2)"};
    trial.add({.q = 2, .health = 650});
    trial.run(1);
    trial.add({.q = 0});
    trial.run(245);
    EXPECT_THAT(trial.amounts(pb::EVENT_KIND_HIT), ElementsAre(100, 150, 200, 200, 100));
}

// T87
TEST(Hits, AnExecutionSlaysTheNearlyDeadButNoBoss) {
    for (const bool boss : {false, true}) {
        Trial trial{"laser", R"("execute_below": 0.25)", boss ? R"(, "boss": true)" : ""};
        trial.add({.health = 250});
        trial.run(2);
        EXPECT_EQ(trial.world.score.killed, 0);
        trial.run(60);
        EXPECT_EQ(trial.world.score.killed, boss ? 0 : 1);
        EXPECT_EQ(trial.world.tallies[0].damage, boss ? 200 : 250);
    }
}

// T88
TEST(Hits, ASplashHurtsThoseAroundAndItsFireBurnsWalkersUntilItGoesOut) {
    Trial trial{"projectile",
                R"("splash_radius": 1.5, "splash_share": 0.5, "fire_per_second": 20, "fire_duration": 2)"};
    trial.add({.q = 0});
    trial.add({.q = -1});
    trial.add({.q = -1, .flying = true});
    trial.add({.q = -2});
    trial.run(10);
    EXPECT_THAT(trial.losses(), ElementsAre(100, 50, 50, 0));
    EXPECT_THAT(trial.world.fires.burning, SizeIs(1));
    trial.world.deposits[0].current_reserve = 0;
    trial.run(200);
    EXPECT_THAT(trial.losses(), ElementsAre(140, 90, 50, 0));
    EXPECT_THAT(trial.world.fires.burning, IsEmpty());
}

// T89, T90
TEST(Hits, ATowerAgainstFlyersHurtsSlowsAndExposesOnlyThem) {
    Trial trial{"laser",
                R"("split_count": 2, "flyer_multiplier": 3, "afflicts_only_flyers": true, "slow_multiplier": 0.5,
                            "slow_duration": 2, "exposure": 0.5, "exposure_duration": 2)"};
    trial.add();
    trial.add({.flying = true});
    trial.run(62);
    EXPECT_THAT(trial.losses(), ElementsAre(200, 300 + 450));
    EXPECT_EQ(visible_part(trial.world, trial.world.enemies[0]).condition.statuses, 0);
    const Condition flyer = visible_part(trial.world, trial.world.enemies[1]).condition;
    EXPECT_TRUE(flyer.is(Status::Slowed) && flyer.is(Status::Exposed) && flyer.is(Status::Grounded));
    trial.world.deposits[0].current_reserve = 0;
    trial.run(125);
    EXPECT_EQ(trial.world.enemies[1].totals.exposure, 0);
}

// T91
TEST(Auras, RangeAndTrueAimReachOtherTowersWhileTheGiverHasPower) {
    Trial trial{"laser", R"("range_bonus": 2, "true_aim": true, "aura_radius": 2)", R"(, "evasion_chance": 1)"};
    trial.build("to1", {1, 1});
    EXPECT_EQ(tower_figures(trial.world, trial.tower({1, 1})).range, 5);
    EXPECT_EQ(tower_figures(trial.world, trial.tower(kPost)).range, 3);
    trial.add({.q = 6, .abilities = {pb::ABILITY_EVASION}});
    trial.run(59);
    EXPECT_GT(trial.losses()[0], 0);
    EXPECT_THAT(trial.events(pb::EVENT_KIND_EVADED), IsEmpty());
    trial.world.deposits[0].current_reserve = 0;
    EXPECT_EQ(tower_figures(trial.world, trial.tower({1, 1})).range, 3);
}

// T92
TEST(Hits, AKnockbackThrowsAnEnemyBackAndThenLetsItRest) {
    Trial trial{"laser", R"("split_count": 2, "knockback_chance": 1, "knockback_hexes": 1.5)", "",
                R"(, "combat": {"knockback_rest": 1.5})"};
    trial.add({.q = 2});
    trial.add({.q = 2, .abilities = {pb::ABILITY_EFFECT_IMMUNITY}});
    trial.run(130);
    EXPECT_THAT(trial.moments(pb::EVENT_KIND_KNOCKED_BACK), ElementsAre(1, 121));
    EXPECT_NEAR(Lane::q_of(trial.world.enemies[0]), -1, 0.01);
    EXPECT_NEAR(Lane::q_of(trial.world.enemies[1]), 2, 0.01);
}

// T93
TEST(Ore, ASavingCheapensItsNetworkAndAKillReturnsOre) {
    Trial trial{"laser", R"("ore_saving": 0.25, "kill_ore": 3)"};
    trial.build("ta1", {0, 3});
    trial.build("ta1", {5, 5});
    EXPECT_DOUBLE_EQ(tower_figures(trial.world, trial.tower({0, 3})).price, 0.036);
    EXPECT_DOUBLE_EQ(tower_figures(trial.world, trial.tower({5, 5})).price, 0.048);
    trial.world.deposits[0].current_reserve = 80;
    for (const double ore : {83.0, 85.0}) {
        trial.add({.q = -2, .health = 1});
        trial.run(60);
        EXPECT_EQ(trial.ore(kPit), ore);
    }
}

// T98
TEST(Ore, PricesGrowWithTheDifficultyTheWaveAndTheDistanceFromAMiner) {
    Lane lane{"", "", R"(, "economy": {"wave_price_growth": 0.1, "distance_price": 0.25},
                         "difficulties": [{"id": "normal", "price_multiplier": 2}])"};
    lane.mine(kPit);
    for (const int r : {3, 4, 5}) lane.build("ta1", {0, r});
    lane.world.standing.wave = 10;
    EXPECT_DOUBLE_EQ(tower_figures(lane.world, lane.tower({0, 3})).price, 0.048 * 2 * 2);
    EXPECT_DOUBLE_EQ(tower_figures(lane.world, lane.tower({0, 5})).price, 0.048 * 2 * 2 * 1.5);
}

// T94, T44
TEST(Kills, AddToATowersDamageForGoodUpToItsLimit) {
    Trial trial{"laser", R"("kill_damage": 10, "most_kills": 2)"};
    for (int kill = 0; kill < 4; ++kill) trial.add({.health = 1});
    trial.run(200);
    EXPECT_THAT(trial.amounts(pb::EVENT_KIND_HIT), ElementsAre(100, 110, 120, 120));
    trial.finish_wave();
    EXPECT_EQ(shot_damage(trial.world, trial.tower(kPost)).kills, 20);
}

// T95
TEST(Wards, SilenceTakesAbilitiesAwayButNotFromTheImmune) {
    Trial trial{"laser", R"("split_count": 3, "silences": true, "aura_radius": 1)", R"(, "evasion_chance": 1)"};
    trial.add({.q = 0, .abilities = {pb::ABILITY_EVASION}});
    trial.add({.q = 3, .abilities = {pb::ABILITY_EVASION}});
    trial.add({.q = 0, .abilities = {pb::ABILITY_EVASION, pb::ABILITY_EFFECT_IMMUNITY}});
    trial.run(1);
    EXPECT_THAT(trial.losses(), ElementsAre(100, 0, 0));
    EXPECT_TRUE(visible_part(trial.world, trial.world.enemies[0]).condition.is(Status::Silenced));
}

// T95
TEST(Wards, AGuardKeepsTowersArmedAndAnotherWardStopsHealing) {
    Trial trial{"laser", R"("guards": true, "stops_healing": true, "aura_radius": 1)"};
    trial.build("wall", {5, 5});
    trial.build("de1", {-1, 2});
    trial.build("de1", {2, -1});
    trial.add({.q = 0, .regeneration = 60, .abilities = {pb::ABILITY_DISARM}});
    trial.add({.q = 9, .regeneration = 60}).health -= 100;
    trial.run(30);
    EXPECT_FALSE(trial.tower(kPost).disarmed || trial.tower({-1, 2}).disarmed);
    EXPECT_TRUE(trial.tower({2, -1}).disarmed);
    EXPECT_THAT(trial.losses(), ElementsAre(100, 70));
}

// T96
TEST(Kills, ExplodeForAShareOfTheVictimsHealthWithoutSettingOffMore) {
    Trial trial{"laser", R"("explosion_share": 0.5, "explosion_radius": 1.5)"};
    trial.add({.q = 0, .health = 80});
    trial.add({.q = -1, .health = 30});
    trial.add({.q = -1, .physical_armor = 50});
    trial.add({.q = -2});
    trial.run(1);
    EXPECT_THAT(trial.losses(), ElementsAre(40, 0));
}

// T97
TEST(Hits, MayMeetTheWeakerArmourAndBeCritical) {
    Trial trial{"laser", R"("damage_type": "magical", "split_count": 2, "meets_weaker_armor": true,
                            "critical_chance": 1, "critical_multiplier": 3)"};
    trial.add({.physical_armor = 25, .magical_armor = 99});
    trial.add({.physical_armor = 99});
    trial.run(1);
    EXPECT_THAT(trial.losses(), ElementsAre(120, 300));
    EXPECT_THAT(trial.events(pb::EVENT_KIND_CRITICAL), SizeIs(1));
}

// T82
TEST(Healing, ATowerAddsToACleanWavesHealth) {
    Trial trial{"laser", R"("clean_wave_health": 6)", "",
                R"(, "difficulties": [{"id": "normal", "clean_wave_health": 4}])"};
    trial.world.score.health = 50;
    trial.begin_wave();
    trial.finish_wave();
    EXPECT_THAT(trial.amounts(pb::EVENT_KIND_HEALED), ElementsAre(4, 6));
}

constexpr const char* kStorms = R"(, "abilities": {"thunderbolt_cooldown": 2.5, "thunderbolt_duration": 2, "floods": 3,
                                   "flood_ore_share": 0.5, "veil_armor": 25, "veil_duration": 1.5})";

// T99a
TEST(Storms, AThunderboltDisarmsTheBestTowerUnlessItIsGuarded) {
    for (const bool guarded : {false, true}) {
        Trial trial{"laser", guarded ? R"("guards": true, "aura_radius": 1)" : R"("aura_radius": 1)", "", kStorms};
        trial.build("to1", {1, 1});
        trial.add({.abilities = {pb::ABILITY_THUNDERBOLT}});
        trial.run(151);
        EXPECT_THAT(trial.moments(guarded ? pb::EVENT_KIND_GUARDED : pb::EVENT_KIND_THUNDERBOLT), ElementsAre(150));
        EXPECT_EQ(trial.tower(kPost).disarmed, !guarded);
        EXPECT_FALSE(trial.tower({1, 1}).disarmed);
        trial.run(120);
        EXPECT_FALSE(trial.tower(kPost).disarmed);
    }
}

// T99b
TEST(Storms, AFloodComesAtEachQuarterOfHealthAndWashesOreAway) {
    Trial trial{"laser", R"("aura_radius": 1)", "", kStorms};
    Enemy& enemy = trial.add({.health = 400, .abilities = {pb::ABILITY_FLOOD}});
    trial.strike(kPost, enemy, 99);
    EXPECT_EQ(trial.ore(kPit), 85);
    trial.strike(kPost, enemy, 101);
    EXPECT_THAT(trial.amounts(pb::EVENT_KIND_FLOOD), ElementsAre(1, 2));
    EXPECT_EQ(trial.ore(kPit), 21.25);
}

// T99c
TEST(Storms, AVeilGuardsAgainstOneKindOfDamageAtATime) {
    Trial trial{"laser", R"("damage_type": "physical")", "", kStorms};
    trial.add({.abilities = {pb::ABILITY_VEIL}});
    trial.run(190);
    EXPECT_THAT(trial.amounts(pb::EVENT_KIND_HIT), ElementsAre(40, 40, 100, 40));
}

}  // namespace
}  // namespace leyline::tanabata
