#include <numbers>

#include "shared/core/angles.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

// One tower with power at kPost.
struct Post : Lane {
    explicit Post(std::string_view kind, const std::string& wave = "") : Lane(wave) {
        build(kind, kPost);
        mine(kPit);
    }

    [[nodiscard]] std::vector<EntityId> targets(pb::EventKind kind) const {
        std::vector<EntityId> ids;
        for (const Event& event : events(kind)) ids.push_back(event.target);
        return ids;
    }
};

// T42, T25, T1
TEST(Firing, ATowerStartsLoadedFiresAtItsRateAndWaitsForNothingOutOfRange) {
    Post post{"nu1"};
    post.add({.q = 3.6});  // in the hex four steps away
    post.run(10);
    EXPECT_EQ(post.ore(kPit), 85);
    post.add({.q = 3.4});
    post.run(160);
    EXPECT_THAT(post.moments(pb::EVENT_KIND_SHOT), ElementsAre(11, 86, 161));
}

// T42, T24, T3
TEST(Firing, ASplitShotTakesTheNearestAndTheOlderOfEquals) {
    Post post{"pa1"};
    post.add({.q = 3});
    const EntityId older = post.add({.q = 2}).id;
    post.add({.q = 2});
    const EntityId nearest = post.add({.q = 0}).id;
    post.run(1);
    EXPECT_THAT(post.targets(pb::EVENT_KIND_SHOT), ElementsAre(nearest, older));
}

// T44, X3
TEST(Damage, ScarceOreMvpAndAuraSetItAtFiring) {
    for (const auto& [aura, armor, dealt] : {std::tuple{false, 0.0, 115}, {true, 0.0, 123}, {true, 25.0, 49}}) {
        Lane lane;
        lane.build("ta2", kPost);
        lane.mine(kPit, 25, 50);
        if (aura) lane.build("da1", {0, 3});
        lane.tower(kPost).mvp = 3;
        EXPECT_EQ(shot_damage(lane.world, lane.tower(kPost)).most, aura ? 123 : 115);
        lane.add({.q = 2, .physical_armor = armor});
        lane.run(40);
        EXPECT_THAT(lane.amounts(pb::EVENT_KIND_HIT), ElementsAre(dealt));
    }
}

// T44, T50
TEST(Damage, ThePayingHexMattersOnlyToProjectiles) {
    for (const auto& [kind, ore, dealt] : {std::tuple{"ta3", 5.0, 114}, {"ta3", 150.0, 45}, {"silver", 5.0, 127}}) {
        Lane lane;
        lane.build(kind, kPost);
        lane.mine(kPit, ore, ore);
        lane.add();
        lane.run(10);
        EXPECT_THAT(lane.amounts(pb::EVENT_KIND_HIT), ElementsAre(dealt));
    }
}

// T45, T57, T3, X1
TEST(Damage, ArmourScalesItAndShredsAddUp) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.build("na3", kPit);
    lane.strike(kPost, lane.add({.physical_armor = 25}), 100);
    lane.strike(kPost, lane.add({.physical_armor = -10}), 100);
    Enemy& shielded = lane.add({.physical_armor = 60});
    lane.strike(kPit, shielded);
    lane.run(100);
    lane.strike(kPit, shielded);
    lane.strike(kPost, shielded, 100);
    EXPECT_THAT(lane.amounts(pb::EVENT_KIND_HIT), ElementsAre(40, 137, 1, 1, 119));

    lane.run(140);
    EXPECT_EQ(armor_of(lane.world, shielded, pb::DAMAGE_TYPE_PHYSICAL), 28);
    lane.run(100);
    EXPECT_EQ(armor_of(lane.world, shielded, pb::DAMAGE_TYPE_PHYSICAL), 60);
}

// T23
TEST(Damage, OnlyPhysicalAndMagicalMeetArmour) {
    for (const auto& [kind, dealt] : {std::pair{"ta1", 40}, {"te1", 25}, {"to1", 100}, {"ni1", 100}, {"nu1", 100}}) {
        Lane lane;
        lane.build(kind, kPost);
        lane.strike(kPost, lane.add({.physical_armor = 25, .magical_armor = 50}), 100);
        EXPECT_THAT(lane.amounts(pb::EVENT_KIND_HIT), ElementsAre(dealt)) << kind;
    }
}

// T48
TEST(Projectiles, OneFliesAtItsSpeedPastOthersToItsOwnTarget) {
    for (const auto& [kind, tick] : {std::pair{"ta1", 20}, {"238", 14}}) {
        Post post{kind};
        const EntityId target = post.add({.q = 3}).id;  // 2.65 away, so 1.73 to fly
        post.run(1);
        post.add({.q = 2});
        post.run(30);
        EXPECT_THAT(post.targets(pb::EVENT_KIND_HIT), ElementsAre(target));
        EXPECT_THAT(post.moments(pb::EVENT_KIND_HIT), ElementsAre(tick));
    }
}

// T48
TEST(Projectiles, OneLeadsItsTargetAndTurnsByAShareOfTheAngle) {
    Post post{"ta1"};
    post.add({.q = -2, .speed = 4});
    post.run(1);
    EXPECT_GT(post.world.projectiles.at(0).flight.heading.x, -0.85);  // straight at it would be -0.94

    const auto turned = [&post](Point target, int ticks) {
        Flight flight{.heading = {1, 0}};
        for (int tick = 0; tick < ticks; ++tick) fly(flight, post.world.content().combat(), target, Ticks{tick});
        return angle_of(flight.heading) / (std::numbers::pi / 2);
    };
    EXPECT_EQ(turned({0, 5}, 3), 0);
    EXPECT_NEAR(turned({0, 5}, 4), 0.18, 1e-9);
    EXPECT_NEAR(turned({0, 5}, 18), 1 - std::pow(0.82, 5), 1e-9);
    EXPECT_EQ(turned({0, 5.8}, 18), 0);
}

// T48, T35
TEST(Projectiles, OneThatIsOutrunVanishesUnrefunded) {
    Post post{"ta1"};
    Enemy& enemy = post.add({.q = 3});
    post.run(1);
    enemy.progress = 0;
    post.run(239);
    EXPECT_THAT(post.world.projectiles, SizeIs(1));
    post.run(1);
    EXPECT_THAT(post.world.projectiles, IsEmpty());
    EXPECT_DOUBLE_EQ(post.ore(kPit), 85 - 0.048);
}

// E18
TEST(Projectiles, TheyVanishWithTheirTargetWhichDiesOnce) {
    Post post{"ta1"};
    post.build("ta1", {1, 1});
    post.build("ta1", {-1, 2});
    post.add({.q = 2, .health = 5});
    post.run(1);
    const EntityId other = post.add({.q = 2}).id;
    post.run(50);
    EXPECT_EQ(post.world.score.kills, 1);
    EXPECT_EQ(Lane::lost(*with_id(post.world.enemies, other)), 0);
    EXPECT_THAT(post.world.projectiles, IsEmpty());
    EXPECT_NEAR(post.ore(kPit), 85 - 3 * 0.048, 1e-9);
}

// E22
TEST(Projectiles, OneInFlightOutlivesItsTowersPower) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.mine(kPit, 0.12, 0.12);
    lane.add({.q = 3});
    lane.run(1);
    ASSERT_FALSE(powered(lane.world, lane.tower(kPost)));
    lane.run(100);
    EXPECT_EQ(lane.world.tallies[0].damage, 36);
}

// T49, T46
TEST(Bursts, TheHitIsDoubledAndShardsFlyToTheNearestEvenFromTheDead) {
    Post post{"vivid_malachite"};
    post.add({.q = 2, .health = 534});
    post.run(1);
    post.add({.q = 5.1});  // too far from the impact
    std::vector<EntityId> others;
    for (int i = 8; i > 0; --i) others.insert(others.begin(), post.add({.q = 2 + 0.3 * i}).id);
    others.pop_back();
    post.run(50);
    EXPECT_EQ(post.targets(pb::EVENT_KIND_SHARD), others);
    EXPECT_THAT(post.amounts(pb::EVENT_KIND_HIT), ElementsAre(534, 106, 106, 106, 106, 106, 106, 106));
    EXPECT_EQ(post.world.score.kills, 1);
}

// E17, T46
TEST(Bursts, AnEvadedOrReflectedProjectileHasNoShards) {
    for (const bool evades : {true, false}) {
        Post post{"malachite", R"(, "evasion_chance": 1)"};
        Enemy& enemy = post.add({.q = 2, .abilities = {evades ? pb::ABILITY_EVASION : pb::ABILITY_REFLECTION}});
        enemy.traits.layers = 1;
        post.run(1);
        post.add({.q = 3});
        post.run(40);
        EXPECT_EQ(enemy.traits.layers, evades ? 1 : 0);
        EXPECT_THAT(post.events(pb::EVENT_KIND_SHARD), IsEmpty());
        EXPECT_THAT(post.events(pb::EVENT_KIND_HIT), IsEmpty());
    }
}

// T50, T26
TEST(Lasers, OneHitsOnlyItsTargetAtOnce) {
    Post post{"silver"};
    const Enemy& behind = post.add({.q = 4, .speed = 2});
    const Enemy& target = post.add({.q = 3, .speed = 2});
    post.run(1);
    EXPECT_EQ(Lane::lost(target), 127);
    EXPECT_EQ(Lane::speed_of(target), 1);
    EXPECT_EQ(Lane::lost(behind), 0);
    EXPECT_THAT(post.world.projectiles, IsEmpty());
}

// T51, T52, X5
TEST(Pulses, VolcanoHitsAllInRangeAndHarderTheFewerTheyAre) {
    Post post{"volcano"};
    post.add({.q = 3});
    post.run(60);
    EXPECT_EQ(post.ore(kPit), 85);
    for (const double q : {-1, 0, 1, 2}) post.add({.q = q, .physical_armor = 10});
    post.run(1);
    EXPECT_THAT(post.amounts(pb::EVENT_KIND_HIT), ElementsAre(37, 37, 37, 37));
    EXPECT_DOUBLE_EQ(post.ore(kPit), 85 - 0.031875);
    post.run(59);
    EXPECT_THAT(post.events(pb::EVENT_KIND_PULSE), SizeIs(8));

    Post boss{"volcano"};
    boss.add();
    boss.world.spawn_order.resize(1);
    boss.run(1);
    EXPECT_THAT(boss.amounts(pb::EVENT_KIND_HIT), ElementsAre(26));
}

// T52
TEST(Pulses, LighthouseSweepsClockwiseFromEastAndPaysOnlyForWhatItFinds) {
    Post post{"lighthouse"};
    post.add({.q = 0.5});  // due north, so 270 degrees round: lit from 210 to 330, which is 2.44 s to 3.84 s
    post.add({.q = 3.4});  // 3.03 away
    post.run(300);
    const std::vector<int> moments = post.moments(pb::EVENT_KIND_HIT);
    ASSERT_THAT(moments, SizeIs(34));
    EXPECT_EQ(moments.front(), 147);
    EXPECT_EQ(moments.back(), 230);
    EXPECT_THAT(post.amounts(pb::EVENT_KIND_HIT), testing::Each(9));
    EXPECT_NEAR(85 - post.ore(kPit), 34 * 0.2 * 1.7 * 0.6 / 24, 1e-9);
}

// E16
TEST(Pulses, FourOfLighthousesStripFourLayers) {
    Post post{"lighthouse"};
    post.add({.q = 2}).traits.layers = 4;
    post.run(11);
    EXPECT_THAT(post.events(pb::EVENT_KIND_REFLECTED), SizeIs(4));
    EXPECT_THAT(post.events(pb::EVENT_KIND_HIT), SizeIs(1));
}

// T53, T41
TEST(Slows, OneKindRenewsAndDifferentKindsMultiplyDownToATenth) {
    Lane lane;
    const std::array kinds{"ni1", "ni1", "ni2", "ni6", "ni5"};
    for (int i = 0; i < 5; ++i) lane.build(kinds[i], {i, 5});
    Enemy& enemy = lane.add({.q = -15, .speed = 2});
    lane.strike({0, 5}, enemy);
    lane.run(100);
    lane.strike({1, 5}, enemy);
    lane.run(179);
    EXPECT_EQ(Lane::speed_of(enemy), 1.5);
    lane.strike({2, 5}, enemy);
    EXPECT_EQ(Lane::speed_of(enemy), 1.05);
    lane.run(1);
    EXPECT_EQ(Lane::speed_of(enemy), 1.4);
    for (const int q : {0, 3, 4}) lane.strike({q, 5}, enemy);
    EXPECT_EQ(Lane::speed_of(enemy), 0.2);
}

// T54, T47
TEST(Poison, ItTicksEachSecondAsPureDamageThatCannotBeEvaded) {
    Lane lane{R"(, "evasion_chance": 1)"};
    lane.build("nu2", kPost);
    lane.tower(kPost).mvp = 2;
    Enemy& enemy = lane.add({.physical_armor = 50, .magical_armor = 50});
    lane.strike(kPost, enemy);
    enemy.figures.abilities.bits = 1U << pb::ABILITY_EVASION | 1U << pb::ABILITY_UNTOUCHABLE;
    lane.run(299);
    EXPECT_FALSE(lane.tower(kPost).hindered);
    lane.run(200);
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_POISON_TICK), ElementsAre(60, 120, 180, 240, 300));
    EXPECT_THAT(lane.amounts(pb::EVENT_KIND_POISON_TICK), testing::Each(12));
    EXPECT_EQ(lane.world.tallies[0].damage, 1 + 5 * 12);  // T64
}

// T54
TEST(Poison, AStrongerOneTakesOverWithoutMovingTheTickAndAWeakerIsIgnored) {
    Lane lane;
    lane.build("nu1", kPost);
    lane.build("nu3", kPit);
    Enemy& enemy = lane.add();
    lane.strike(kPost, enemy);
    lane.run(90);
    lane.strike(kPit, enemy);
    lane.run(200);
    lane.strike(kPost, enemy);
    lane.run(400);
    EXPECT_THAT(lane.moments(pb::EVENT_KIND_POISON_TICK), ElementsAre(60, 120, 180, 240, 300, 360));
    EXPECT_THAT(lane.amounts(pb::EVENT_KIND_POISON_TICK), ElementsAre(5, 16, 16, 16, 16, 16));
}

// T55, X6
TEST(Jade, EachStackTicksHarderTheMoreThereAre) {
    for (const bool flying : {false, true}) {
        Lane lane;
        lane.build("jade", kPost);
        Enemy& enemy = lane.add({.q = -15, .speed = 2, .regeneration = 60, .flying = flying});
        enemy.health = 50'005;
        for (int stack = 0; stack < 5; ++stack) lane.strike(kPost, enemy);
        lane.run(59);
        EXPECT_EQ(enemy.health, 50'000 + 59 * 0.5);
        EXPECT_EQ(Lane::speed_of(enemy), 1.5);
        lane.run(400);
        EXPECT_EQ(lane.amounts(pb::EVENT_KIND_JADE_TICK), std::vector(25, flying ? 109 : 43));
        EXPECT_EQ(Lane::speed_of(enemy), 2);
    }
}

// T55, T41
TEST(Jade, StacksStopAtTwenty) {
    Lane lane;
    lane.build("jade", kPost);
    Enemy& enemy = lane.add({.speed = 2, .regeneration = 60});
    for (int stack = 0; stack < 25; ++stack) lane.strike(kPost, enemy);
    lane.run(30);
    EXPECT_EQ(enemy.totals.jade_stacks, 20);
    EXPECT_EQ(Lane::speed_of(enemy), 0.2);
    EXPECT_EQ(Lane::lost(enemy), 25);
}

// T56, T24
TEST(Bash, ItLandsByChanceAndStopsTheEnemyFromTheLastOne) {
    Lane lane;
    lane.build("emerald", kPost);
    Enemy& enemy = lane.add({.speed = 2});
    for (int hits = 0; hits < 1000; ++hits) lane.strike(kPost, enemy);
    EXPECT_NEAR(static_cast<double>(lane.events(pb::EVENT_KIND_BASHED).size()), 350, 45);
    lane.run(100);
    for (int hits = 0; hits < 50; ++hits) lane.strike(kPost, enemy);
    lane.run(180);
    EXPECT_EQ(Lane::q_of(enemy), 0);
    lane.run(30);
    EXPECT_EQ(Lane::q_of(enemy), 1);
}

// T64, T65, T66
TEST(Mvp, TheTowerThatRemovedMostGainsALevelUnlessSomethingLeaked) {
    for (const auto& [leaks, before, after] : {std::tuple{false, 0, 1}, {true, 0, 0}, {false, 5, 5}}) {
        Lane lane;
        lane.build("to1", kPost);
        lane.build("to1", kPit);
        lane.tower(kPit).mvp = before;
        lane.strike(kPit, lane.add(), 70);
        lane.strike(kPost, lane.add({.health = 50}), 500);
        if (leaks) lane.add({.q = 15});
        lane.run(1);
        lane.finish_wave();
        EXPECT_EQ(lane.tower(kPit).mvp, after);
        EXPECT_EQ(lane.tower(kPost).mvp, 0);

        const std::vector<Tally> ranking = damage_ranking(lane.view());
        ASSERT_THAT(ranking, SizeIs(2));
        EXPECT_EQ(ranking[0], (Tally{lane.tower(kPit).id, lane.tower(kPit).kind, after, 70}));
        EXPECT_EQ(ranking[1].damage, 50);
    }
}

}  // namespace
}  // namespace leyline::tanabata
