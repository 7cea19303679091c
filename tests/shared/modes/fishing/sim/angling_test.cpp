#include "shared/match/inputs.hpp"
#include "shared/modes/fishing/model/cast.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

// On the first rod its window is 0.8 s, which is 48 ticks.
constexpr const char* kCrucian = "species: 'crucian' grams: 300";

double distance_at_power(double power) { return (0.10 + 0.80 * power) * (1 + 0.08 * 0.4617); }

Ticks time_in_activity(Lake& lake) {
    const pb::Activity activity = lake.activity();
    const Ticks since = lake.view.since();
    lake.run_until([&] { return lake.activity() != activity; });
    return lake.view.tick - since;
}

// F6, F7
TEST(Angling, OneButtonGoesRoundTheWholeLoop) {
    Lake lake;
    lake.send(rig_command(rig_from(std::string{"bite_now: true "} + kCrucian)));
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_IDLE);

    lake.press();
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_CHARGE);
    lake.release();
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_CAST);
    lake.tap();
    EXPECT_EQ(time_in_activity(lake), 650ms);
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_WAIT);

    lake.run_until(pb::ACTIVITY_APPROACH);
    lake.tap();
    EXPECT_GE(time_in_activity(lake), 450ms);
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_BITE);

    lake.press();
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_REEL);
    EXPECT_TRUE(lake.view.gauges.holding());
    lake.play_out_fight();

    lake.run(Ticks{29});
    lake.tap();
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_CARD);
    lake.run(Ticks{1});
    lake.tap();
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_IDLE);
}

// F12
TEST(Angling, TheCastHasThePowerThatThePlayerSawWithinReason) {
    const auto distance = [](Ticks measured, std::uint32_t claimed) {
        Lake lake;
        lake.press();
        lake.run(measured);
        pb::Command command;
        command.mutable_release()->set_held_ticks(claimed);
        lake.send(command.SerializeAsString());
        return lake.view.status.cast_distance();
    };

    EXPECT_NEAR(distance(Ticks{70}, 54), distance_at_power(1), 1e-4);
    EXPECT_NEAR(distance(Ticks{6}, 54), distance_at_power(0.5), 1e-4);
    EXPECT_NEAR(distance(Ticks{48}, 0), distance_at_power(0.5), 1e-4);
    EXPECT_NEAR(distance(Ticks{6}, 0xffffffff), distance_at_power(0.5), 1e-4);
}

// F59
TEST(Angling, APressAndReleaseInOneTickCastsAtNoPower) {
    Lake lake;
    lake.tap();

    EXPECT_EQ(lake.activity(), pb::ACTIVITY_CAST);
    EXPECT_NEAR(lake.view.status.cast_distance(), distance_at_power(0), 1e-4);
}

// F7, F58
TEST(Angling, ARecallWinsOverTheBiteThatWasDue) {
    Lake patient;
    patient.cast();
    patient.run_until(pb::ACTIVITY_APPROACH);

    Lake hasty;
    hasty.cast();
    hasty.run(patient.view.tick - hasty.view.tick - Ticks{1});
    hasty.tap();
    hasty.run(30s);

    EXPECT_EQ(hasty.activity(), pb::ACTIVITY_IDLE);
    EXPECT_EQ(hasty.count(pb::Event::KIND_RECALLED), 1U);
}

// F18, F57
TEST(Striking, TheLastTickOfTheWindowHooksAndTheNextMissesWithoutRecalling) {
    Lake in_time;
    in_time.get_bite(kCrucian);
    in_time.run(Ticks{47});
    in_time.tap();
    EXPECT_EQ(in_time.activity(), pb::ACTIVITY_REEL);

    Lake late;
    late.get_bite(kCrucian);
    late.run(Ticks{48});
    late.tap();
    EXPECT_EQ(late.activity(), pb::ACTIVITY_WAIT);
    EXPECT_EQ(late.count(pb::Event::KIND_MISSED), 1U);
}

// F6, F57
TEST(Striking, AButtonHeldSinceTheApproachDoesNotStrike) {
    Lake lake;
    lake.cast();
    lake.run_until(pb::ACTIVITY_APPROACH);
    lake.press();
    lake.run_until(pb::ACTIVITY_BITE);

    lake.press();
    lake.run_holding(Ticks{5});
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_BITE);

    lake.release();
    lake.press();
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_REEL);
}

// F7, F18
TEST(Striking, AfterAMissALatePressLeavesTheLineOutAndTheNextBiteIsSlow) {
    Lake lake{{.scenario = "crucian/grandpa"}};
    lake.get_bite(kCrucian);
    lake.run_until(pb::ACTIVITY_WAIT);

    lake.run(Ticks{29});
    lake.tap();
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_WAIT);
    EXPECT_NEAR(to_seconds(time_in_activity(lake)), 8, 3);

    lake.run_until(pb::ACTIVITY_WAIT);
    lake.run(Ticks{30});
    lake.tap();
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_IDLE);
}

// F21
TEST(Striking, AHooksetFarFromTheMiddleIsAnnouncedAsWeak) {
    for (const auto& [ticks, weak] : {std::pair{7, 1U}, {9, 0U}, {39, 0U}, {41, 1U}}) {
        Lake lake;
        lake.get_bite(kCrucian);
        lake.run(Ticks{ticks});
        lake.tap();
        EXPECT_EQ(lake.count(pb::Event::KIND_HOOKED_WEAKLY), weak) << ticks;
        EXPECT_EQ(lake.count(pb::Event::KIND_HOOKED), 1 - weak) << ticks;
    }
}

// What a press does that arrives, and says that it was made, so many ticks into the bite.
pb::Activity after_lagged_strike(std::chrono::milliseconds round_trip, int arrives, int claims) {
    Lake lake;
    lake.tell(round_trip_input(Seat{}, round_trip));
    lake.get_bite(kCrucian);
    const Ticks bitten = lake.view.tick;
    lake.run(Ticks{arrives});
    lake.send(press_command(bitten + Ticks{claims}));
    return lake.activity();
}

// F19
TEST(Striking, LagDoesNotCostTheStrike) {
    EXPECT_EQ(after_lagged_strike(150ms, 47 + 18, 47), pb::ACTIVITY_REEL);
    EXPECT_EQ(after_lagged_strike(150ms, 50, 48), pb::ACTIVITY_WAIT);
}

// F19
TEST(Striking, AnImpossibleTickIsClamped) {
    // Back by the round trip and the interpolation delay, and by 21 ticks at most.
    EXPECT_EQ(after_lagged_strike(0ms, 47 + 9, 24), pb::ACTIVITY_REEL);
    EXPECT_EQ(after_lagged_strike(0ms, 48 + 9, 24), pb::ACTIVITY_WAIT);
    EXPECT_EQ(after_lagged_strike(5s, 47 + 21, 24), pb::ACTIVITY_REEL);
    EXPECT_EQ(after_lagged_strike(5s, 48 + 21, 24), pb::ACTIVITY_WAIT);

    // Naming the middle of the window from either side earns no firm hookset.
    for (const int arrives : {1, 55}) {
        Lake lake;
        lake.get_bite(kCrucian);
        const Ticks middle = lake.view.tick + Ticks{24};
        lake.run(Ticks{arrives});
        lake.send(press_command(middle));
        EXPECT_EQ(lake.count(pb::Event::KIND_HOOKED_WEAKLY), 1U) << arrives;
    }
}

// F19, F57
TEST(Striking, APressMadeDuringTheApproachIsIgnoredThoughItArrivesInTheBite) {
    EXPECT_EQ(after_lagged_strike(150ms, 5, -3), pb::ACTIVITY_BITE);
}

// F11, F56
TEST(Night, WithoutALanternAFightGoesOnButNothingNewBitesUntilDawn) {
    Lake lake{{.time = kNewYear + 357s}};
    EXPECT_TRUE(lake.land(kCrucian).night());

    lake.cast();
    lake.run_until(pb::ACTIVITY_APPROACH);

    EXPECT_GE(lake.view.clock().at(lake.view.tick), kNewYear + 480s);
}

// F11
TEST(Night, AnyUpgradedRodBringsTheLanternWhicheverIsInHand) {
    EXPECT_FALSE(
        Lake({.progress = "tackle {id: 'titan' level: 1} tackle {id: 'worm' level: 4}"}).view.status.lantern());

    Lake lake{{.progress = "angler {rod: 'grandpa'} tackle {id: 'glass' level: 2}", .time = kByNight}};
    lake.cast();
    lake.run_until(pb::ACTIVITY_APPROACH);

    EXPECT_LT(lake.view.clock().at(lake.view.tick), kNewYear + 480s);
}

// F7, F27, F28
TEST(Losing, ASnapIsCountedCostsNothingAndEndsInIdle) {
    Lake lake;
    lake.hook("species: 'catfish' grams: 20000");
    lake.run_until([&] { return !lake.view.in_fight(); }, true);

    EXPECT_EQ(lake.activity(), pb::ACTIVITY_SNAP);
    EXPECT_EQ(lake.progress().angler().snaps(), 1U);
    lake.release();
    lake.tap();
    EXPECT_EQ(time_in_activity(lake), 1200ms);
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_IDLE);
    EXPECT_EQ(lake.paid(), 0);
}

// F7, F28
TEST(Losing, ALostFishSaysHowAndLeavesTheFloatWhereItWasCast) {
    for (const auto& [rig, how] : {std::pair{"species: 'catfish' grams: 20000", pb::Event::KIND_RAN_OUT},
                                   {"species: 'crucian' grams: 80", pb::Event::KIND_ESCAPED}}) {
        LakeSetup setup{.scenario = "crucian/grandpa"};
        if (how == pb::Event::KIND_ESCAPED) setup.content.mutable_reeling()->set_distance_limit(9);
        Lake lake{setup};
        lake.hook(rig);
        lake.run_until(pb::ACTIVITY_WAIT);
        lake.tap();

        EXPECT_EQ(lake.count(how), 1U);
        EXPECT_NEAR(lake.view.gauges.float_position() / kPositionScale, lake.view.status.cast_distance(), 1e-4);
        EXPECT_NEAR(to_seconds(time_in_activity(lake)), 8, 3);
        EXPECT_THAT(lake.changes, testing::IsEmpty());
    }
}

// F7, F29
TEST(Losing, AWonStageFreezesTheFightAndIsNoSnap) {
    Lake lake{{.scenario = "boss/titan4"}};
    lake.hook("grams: 5000");
    lake.run_until([&] { return lake.view.status.stage_won(); }, true);
    const std::uint32_t frozen_at = lake.view.gauges.fight_ticks();

    EXPECT_EQ(lake.activity(), pb::ACTIVITY_SNAP);
    EXPECT_EQ(time_in_activity(lake), 1200ms);
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_REEL);
    EXPECT_EQ(lake.view.gauges.fight_ticks(), frozen_at);
    EXPECT_EQ(lake.view.status.stage(), 2U);
    EXPECT_THAT(lake.changes, testing::IsEmpty());

    lake.run_until([&] { return !lake.view.in_fight(); });
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_WAIT);
}

// F53
TEST(Connection, HalfASecondOfSilenceLetsGoOfTheButton) {
    Lake lake;
    lake.hook(kCrucian);
    lake.press();

    lake.run(Ticks{30});
    EXPECT_TRUE(lake.view.gauges.holding());
    lake.run(Ticks{1});
    EXPECT_FALSE(lake.view.gauges.holding());
    EXPECT_EQ(lake.activity(), pb::ACTIVITY_REEL);

    lake.run_holding(1s);
    EXPECT_TRUE(lake.view.gauges.holding());
}

// F38, F53
TEST(Connection, APlayerWhoGoesLosesTheFishAndNothingElse) {
    for (const v1::Input& going : {seat_dropped_input(Seat{}), seat_left_input(Seat{})}) {
        Lake lake;
        lake.hook(kCrucian);
        lake.run_holding(1s);
        EXPECT_EQ(lake.match->save(), std::nullopt);

        lake.tell(going);
        lake.run(1min);

        EXPECT_TRUE(lake.match->pace().over);
        EXPECT_EQ(lake.match->summary().outcome(), v1::OUTCOME_FINISHED);
        EXPECT_THAT(lake.changes, testing::IsEmpty());
        EXPECT_EQ(lake.send(hold_command()), "not_in_match");
    }
}

// F53
TEST(Connection, APlayerWhoTakesTheSeatAgainIsIdleAndKeepsWhatWasEarned) {
    Lake lake;
    lake.land(kCrucian);
    lake.hook(kCrucian);

    lake.tell(seat_taken_input(Seat{}, {}));

    EXPECT_EQ(lake.activity(), pb::ACTIVITY_IDLE);
    EXPECT_EQ(lake.progress().records_size(), 1);
}

}  // namespace
}  // namespace leyline::fishing
