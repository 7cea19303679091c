#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

// What one tick did, scaled to a second.
struct Rates {
    double tension = 0;
    double distance = 0;
    double stamina = 0;
    double escape = 0;
};

// One fish on one rod, hooked in the middle of the window.
struct Bout {
    Bout(const std::string& tuning, const std::string& rod, Fish fish, double kg, std::uint64_t seed = 1)
        : gear(gear_of(book(), {.rod = rod, .lure = "worm"})),
          terms{book(), book_water(), *find_id(book().tunings(), tuning), gear},
          random(Seed{seed}, "bout"),
          fight(hook(terms, fish, {kg}, 0.5, random)) {}

    FightOutcome step(bool holding) { return step_fight(fight, terms, holding, random); }

    Rates rates(bool pulling, bool holding) {
        Fight after = fight;
        after.pulling = pulling;
        after.phase_left = 9s;
        after.tension = 50;
        after.escape = 0.5;
        EXPECT_EQ(step_fight(after, terms, holding, random), FightOutcome::Undecided);
        return {(after.tension - 50) * 60, (after.distance - fight.distance).value * 60,
                (after.stamina - fight.stamina) * 60, (after.escape - 0.5) * 60};
    }

    // The force and the length of the phase that begins on the next tick.
    const Fight& begin(bool pull) {
        fight.pulling = !pull;
        fight.phase_left = {};
        fight.distance = fight.first_distance;
        fight.escape = 0;
        step(false);
        return fight;
    }

    Gear gear;
    FightTerms terms;
    Random random;
    Fight fight;
};

Bout catfish_bout(const std::string& tuning, const std::string& rod, std::uint64_t seed = 1) {
    return {tuning, rod, fish_named("catfish"), 10, seed};
}

Bout boss_bout(const std::string& tuning) { return {tuning, "titan", boss_fish(book_water()), 20}; }

// F20, worked example 3
TEST(Hooking, BetterTackleBendsTheWeightCurveUpwards) {
    const Bout bout = catfish_bout("standard", "carbon");

    EXPECT_NEAR(weight_for(bout.terms, bout.fight.fish, 0.5).value, 7.99, 0.005);
    EXPECT_EQ(weight_for(bout.terms, bout.fight.fish, 0).value, 2.2);
    EXPECT_NEAR(weight_for(bout.terms, bout.fight.fish, 1).value, 20.5, 1e-9);
}

// F20, F25, worked example 4
TEST(Hooking, TheWeightSetsTheFishsFigures) {
    const Fight fight = catfish_bout("standard", "carbon").fight;

    EXPECT_NEAR(fight.overload, 0.5556, 1e-4);
    EXPECT_NEAR(fight.aggression, 0.6063, 1e-4);
    EXPECT_EQ(fight.distance, Pixels{115});
    EXPECT_NEAR(fight.stamina, 0.8207, 1e-4);
    EXPECT_NEAR(fight.force, 44.89, 0.005);
    EXPECT_EQ(fight.tension, 0);
    EXPECT_EQ(boss_bout("standard").fight.stamina, 1);
}

// F5, F21, worked example 3
TEST(Hooking, AnEarlyOrLateStrikeHooksLooselyUnlessTheTuningIsClassic) {
    Bout standard = catfish_bout("standard", "carbon");
    Bout classic = catfish_bout("classic", "carbon");
    const auto hooked = [](Bout& bout, double lateness) {
        return hook(bout.terms, bout.fight.fish, {10}, lateness, bout.random);
    };

    EXPECT_NEAR(hooked(standard, 0.14 / 0.56).looseness, 0.15, 1e-9);
    EXPECT_NEAR(hooked(standard, 1).looseness, 0.3, 1e-9);
    EXPECT_NEAR(hooked(standard, 0).stamina, 0.8207 + 0.25 * 0.3, 1e-4);
    EXPECT_EQ(hooked(classic, 0).looseness, 0);

    const double tight_escape = standard.rates(false, false).escape;
    standard.fight = hooked(standard, 0);
    EXPECT_NEAR(standard.rates(false, false).escape / tight_escape, 1.3, 1e-9);
}

// F5, F20, F22
TEST(Hooking, StandardOpensWithARunAndClassicWithACalm) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Fight standard = catfish_bout("standard", "carbon", seed).fight;
        const Fight classic = catfish_bout("classic", "carbon", seed).fight;
        const Fight boss = Bout{"standard", "grandpa", boss_fish(book_water()), 20, seed}.fight;

        ASSERT_TRUE(standard.pulling);
        ASSERT_THAT(standard.phase_left.count() / (0.5 + 0.5 * standard.aggression), AllOf(Ge(1.2), Le(2.5)));
        ASSERT_LE(boss.phase_left.count(), 2.5);
        ASSERT_FALSE(classic.pulling);
        ASSERT_THAT(classic.phase_left.count(), AllOf(Ge(0.8), Le(1.5)));
    }
}

// F23
TEST(Fighting, PullsAndCalmsTakeTurnsAndTheirLengthsFollowStamina) {
    Bout bout = catfish_bout("classic", "carbon");
    for (int i = 0; i < 200; ++i) {
        bout.fight.stamina = 0.5;
        ASSERT_TRUE(bout.begin(true).pulling);
        ASSERT_THAT(bout.fight.phase_left.count() / (1.9 * (0.6 + 0.7 * bout.fight.aggression)),
                    AllOf(Ge(0.8), Le(1.25)));
        bout.fight.stamina = 0.5;
        ASSERT_FALSE(bout.begin(false).pulling);
        ASSERT_THAT(bout.fight.phase_left.count() / 0.9, AllOf(Ge(0.8), Le(1.3)));
    }
}

// F24
TEST(Fighting, StaminaDrainsFastestOnAFreeRunAndStopsAtNothing) {
    Bout bout = catfish_bout("standard", "carbon");
    const double pull = 0.016 + 0.02 * bout.fight.aggression;

    EXPECT_NEAR(bout.rates(true, true).stamina, -(pull + 0.006), 1e-9);
    EXPECT_NEAR(bout.rates(true, false).stamina, -(pull + 0.011), 1e-9);
    EXPECT_NEAR(bout.rates(false, true).stamina, -0.008, 1e-9);
    EXPECT_NEAR(bout.rates(false, false).stamina, -0.003, 1e-9);
    bout.fight.stamina = 0;
    EXPECT_EQ(bout.rates(true, false).stamina, 0);
}

// F24, F25
TEST(Fighting, ATiredFishPullsWithLessThanHalfItsForce) {
    Bout bout = catfish_bout("standard", "carbon");
    const double calm_force = 5 + 7 * bout.fight.aggression;

    bout.fight.stamina = 0.121;
    EXPECT_NEAR(bout.begin(false).force, calm_force, 1e-9);
    EXPECT_FALSE(is_tired(bout.fight, book()));
    bout.fight.stamina = 0.12;
    EXPECT_TRUE(is_tired(bout.fight, book()));
    EXPECT_NEAR(bout.begin(false).force, calm_force * 0.45, 1e-9);
}

// F5, F26, worked example 4
TEST(Fighting, UnderTheDragAHeldFishComesInAndAReleasedOneRuns) {
    Bout classic = catfish_bout("classic", "carbon");
    Bout standard = catfish_bout("standard", "carbon");

    EXPECT_NEAR(standard.rates(true, true).distance, -17.83, 0.02);
    EXPECT_NEAR(classic.rates(true, true).tension, 23.34, 0.01);
    EXPECT_NEAR(standard.rates(true, true).tension, 52.44, 0.01);
    EXPECT_NEAR(classic.rates(true, false).distance, 14.37, 0.02);
    EXPECT_NEAR(standard.rates(true, false).distance, 11.22, 0.02);
    EXPECT_NEAR(standard.rates(true, false).tension, -38, 1e-9);
}

// F26, F61, worked example 5
TEST(Fighting, OverTheDragTheLineSlipsEvenWhenHeld) {
    Bout classic = catfish_bout("classic", "glass");
    Bout standard = catfish_bout("standard", "glass");

    EXPECT_GT(standard.fight.weight, standard.gear.max_weight);
    EXPECT_EQ(standard.fight.aggression, 1);
    EXPECT_NEAR(standard.fight.force, 81.44, 0.005);
    EXPECT_NEAR(standard.rates(true, true).distance, 7.58, 0.02);
    EXPECT_NEAR(classic.rates(true, true).tension, 69.89, 0.06);
    EXPECT_NEAR(standard.rates(true, true).tension, 117.89, 0.06);
}

// F26
TEST(Fighting, OnlyACalmFishOnASlackLineWorksTheHookOut) {
    Bout bout = catfish_bout("standard", "carbon");

    EXPECT_NEAR(bout.rates(false, false).escape, 0.2 + 0.4 * bout.fight.aggression, 1e-9);
    EXPECT_EQ(bout.rates(false, false).distance, 0);
    EXPECT_EQ(bout.rates(true, false).escape, 0);
    EXPECT_NEAR(bout.rates(false, true).escape, -0.5, 1e-9);
    EXPECT_NEAR(bout.rates(false, true).tension, 10 + 7.7 * bout.fight.aggression, 1e-9);
}

// F27, F55, worked example 4
TEST(Fighting, TheFirstOutcomeThatMatchesWins) {
    const auto outcome = [](Bout&& bout, double tension, double distance, double escape) {
        bout.fight.pulling = false;
        bout.fight.tension = tension;
        bout.fight.distance = {distance};
        bout.fight.escape = escape;
        return bout.step(false);
    };

    EXPECT_EQ(outcome(catfish_bout("standard", "carbon"), 191, 0, 1), FightOutcome::Snapped);
    EXPECT_EQ(outcome(boss_bout("standard"), 261, 0, 1), FightOutcome::Snapped);
    EXPECT_EQ(outcome(catfish_bout("standard", "carbon"), 190, 0, 1), FightOutcome::Landed);
    EXPECT_EQ(outcome(catfish_bout("standard", "carbon"), 0, 166.75, 1), FightOutcome::RanOut);
    EXPECT_EQ(outcome(catfish_bout("standard", "carbon"), 0, 166.74, 1), FightOutcome::Escaped);
    EXPECT_EQ(outcome(catfish_bout("standard", "carbon"), 0, 166.74, 0.9), FightOutcome::Undecided);
}

// F29
TEST(Boss, ItMustBeBroughtInThreeTimesAndStaysAsTiredAsItWas) {
    Bout bout = boss_bout("standard");
    for (const double distance : {0.6 * 185, 185.0}) {
        bout.fight.distance = {0.01};
        bout.fight.tension = 100;
        bout.fight.escape = 0.5;
        ASSERT_EQ(bout.step(true), FightOutcome::StageWon);
        const double stamina = bout.fight.stamina;

        begin_next_stage(bout.fight, bout.terms, bout.random);

        EXPECT_DOUBLE_EQ(bout.fight.distance.value, distance);
        EXPECT_EQ(bout.fight.first_distance, Pixels{185});
        EXPECT_EQ(bout.fight.stamina, stamina);
        EXPECT_EQ(bout.fight.tension + bout.fight.escape, 0);
        EXPECT_FALSE(bout.fight.pulling);
        EXPECT_THAT(bout.fight.phase_left.count(), AllOf(Ge(0.8), Le(1.5)));
    }
    bout.fight.distance = {0.01};
    EXPECT_EQ(bout.step(true), FightOutcome::Landed);
}

// F5, F30
TEST(Boss, InStandardItTiresSlowerAndPullsHarderAndLonger) {
    Bout standard = boss_bout("standard");
    Bout classic = boss_bout("classic");
    EXPECT_NEAR(standard.rates(true, true).stamina / classic.rates(true, true).stamina, 0.8, 1e-9);

    standard.random = classic.random;
    standard.begin(true);
    classic.begin(true);

    EXPECT_NEAR(standard.fight.force / classic.fight.force, 1.15, 1e-3);
    EXPECT_NEAR(standard.fight.phase_left / classic.fight.phase_left, 1.3, 1e-9);
    EXPECT_NEAR(standard.rates(true, false).distance / standard.fight.force, 0.19, 1e-3);
}

// Ticks until the boss is diving, or is not, with the line kept from deciding anything; a minute at most.
Seconds time_until_diving_is(bool wanted, Bout& bout) {
    const Ticks from = bout.fight.age;
    while (bout.fight.diving != wanted && bout.fight.age - from < 1min) {
        bout.fight.distance = bout.fight.first_distance;
        bout.fight.escape = 0;
        bout.fight.stamina = 1;
        bout.step(false);
    }
    return bout.fight.age - from;
}

// F30
TEST(Boss, InStandardItDivesFromTheSecondStageOn) {
    Bout bout = boss_bout("standard");
    const double plain_force = bout.fight.force;
    EXPECT_EQ(time_until_diving_is(true, bout), 1min);

    begin_next_stage(bout.fight, bout.terms, bout.random);
    for (int dive = 0; dive < 20; ++dive) {
        ASSERT_THAT(time_until_diving_is(true, bout).count(), AllOf(Ge(7), Le(9.02)));
        ASSERT_TRUE(bout.fight.pulling);
        ASSERT_NEAR(bout.fight.force / plain_force, 1.5, 1e-3);
        ASSERT_THAT(time_until_diving_is(false, bout).count(), AllOf(Ge(1.2), Le(1.82)));
        ASSERT_FALSE(bout.fight.pulling);
    }

    time_until_diving_is(true, bout);
    begin_next_stage(bout.fight, bout.terms, bout.random);
    EXPECT_FALSE(bout.fight.diving);

    Bout classic = boss_bout("classic");
    begin_next_stage(classic.fight, classic.terms, classic.random);
    EXPECT_EQ(time_until_diving_is(true, classic), 1min);
}

}  // namespace
}  // namespace leyline::fishing
