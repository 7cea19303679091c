#include "shared/core/power.hpp"
#include "shared/modes/fishing/model/cast.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

using std::chrono::days;

const Gear& first_gear() {
    static const Gear gear = gear_of(book(), {.rod = "grandpa", .lure = "worm"});
    return gear;
}

// The share of many picks that `counts`.
double share_of_picks(const Gear& gear, Spot spot, const std::function<bool(Fish)>& counts) {
    constexpr int kPicks = 100'000;
    Random random{Seed{7}, "picks"};
    int counted = 0;
    for (int i = 0; i < kPicks; ++i) counted += counts(pick_fish(book(), book_water(), gear, spot, random)) ? 1 : 0;
    return static_cast<double>(counted) / kPicks;
}

double share_of_species(const Gear& gear, Spot spot, std::string_view species) {
    return share_of_picks(gear, spot,
                          [wanted = fish_named(species)](Fish fish) { return fish.species == wanted.species; });
}

TEST(Power, AgreesWithTheLibraryToTwelveDigits) {
    Random random{Seed{1}, "power"};
    for (int i = 0; i < 10'000; ++i) {
        const double base = random.between(0, 2);
        const double exponent = random.between(0, 4);
        ASSERT_NEAR(power(base, exponent) / std::pow(base, exponent), 1, 1e-12) << base << '^' << exponent;
    }
    EXPECT_EQ(power(0, 2), 0);
    EXPECT_EQ(power(0, 0), 1);
    EXPECT_EQ(power(1e-9, 1e9), 0);
}

// F8, F9, worked example 2
TEST(Calendar, TheDateAloneSetsTheWindAndTheCurrent) {
    EXPECT_EQ(day_key(kNewYear), "2027-01-01");
    EXPECT_EQ(day_key(kNewYear - 1ms), "2026-12-31");
    EXPECT_NEAR(shared_roll("2027-01-01wind"), 0.653911, 1e-6);

    for (const std::uint64_t seed : {1, 2}) {
        const Lake lake{{.time = kNewYear + seed * 7h, .seed = seed}};
        EXPECT_NEAR(lake.view.world.wind(), 0.4617, 1e-4);
        EXPECT_NEAR(lake.view.world.current(), -0.0380, 1e-4);
    }
}

// F8, F52
TEST(Calendar, AWeekBelongsToTheYearOfItsThursday) {
    EXPECT_EQ(week_key(kNewYear - days{5}), "2026-W52");
    EXPECT_EQ(week_key(kNewYear - days{1}), "2026-W53");
    EXPECT_EQ(week_key(kNewYear + days{3} - 1ms), "2026-W53");
    EXPECT_EQ(week_key(kNewYear + days{3}), "2027-W01");
    EXPECT_EQ(week_key(std::chrono::sys_days{std::chrono::year{2024} / 12 / 30}), "2025-W01");
}

// F10
TEST(Calendar, TheLightGoesRoundEveryEightMinutes) {
    const auto light = [](std::chrono::milliseconds time) { return daylight_at(book().lake(), kNewYear + time); };

    EXPECT_EQ(light(0s).time_of_day, TimeOfDay::Dawn);
    EXPECT_EQ(light(29'999ms).time_of_day, TimeOfDay::Dawn);
    EXPECT_EQ(light(30s).time_of_day, TimeOfDay::Day);
    EXPECT_EQ(light(330s).time_of_day, TimeOfDay::Dusk);
    EXPECT_EQ(light(360s).time_of_day, TimeOfDay::Night);
    EXPECT_EQ(light(400s).left, 80s);
    EXPECT_EQ(light(480s).time_of_day, TimeOfDay::Dawn);
}

// F12, worked example 1
TEST(Casting, ThePowerSwingsUpAndDownWithoutEnd) {
    EXPECT_NEAR(charge_power(book(), Ticks{27}), 0.5, 1e-9);
    EXPECT_NEAR(charge_power(book(), Ticks{54}), 1, 1e-9);
    EXPECT_NEAR(charge_power(book(), Ticks{81}), 0.5, 1e-9);
    EXPECT_NEAR(charge_power(book(), Ticks{108}), 0, 1e-9);
    EXPECT_NEAR(charge_power(book(), Ticks{108 * 50 + 54}), 1, 1e-9);
}

// F13, worked example 2
TEST(Casting, TheDistanceComesFromPowerLureAndWindUpToALimit) {
    const Weather weather = weather_on(book().lake(), "2027-01-01");
    const Gear spinner = gear_of(book(), {.rod = "grandpa", .lure = "spinner"});

    EXPECT_NEAR(cast_distance(book(), first_gear(), 0.8, weather).value, 0.7673, 1e-4);
    EXPECT_NEAR(cast_distance(book(), spinner, 0.5, {}).value, 0.6, 1e-9);
    EXPECT_EQ(cast_distance(book(), spinner, 1, weather).value, 0.97);
}

// F13
TEST(Casting, TheLureFliesUnderGravityAndLandsOnItsMark) {
    const Flight flight = flight_to(book(), book().lake(), Reach{0.5});

    EXPECT_NEAR(flight.upward_speed, 923, 0.5);
    EXPECT_NEAR(flight.gravity, 2840, 0.5);
    EXPECT_NEAR(flight.height_at(325ms).value, 150, 1e-9);
    EXPECT_NEAR(flight.height_at(650ms).value, 0, 1e-9);
    EXPECT_NEAR(flight.forward_at(650ms).value, 450, 1e-9);
}

// F14
TEST(Casting, TheFloatDriftsWithinTheWaterButTheCastStands) {
    EXPECT_NEAR(drift(book().lake(), {.wind = 1, .current = -0.5}, {0.5}).value, 0.5 + 2.0 / 60 / 900, 1e-12);
    EXPECT_EQ(drift(book().lake(), {.wind = 1}, {0.97}).value, 0.97);
    EXPECT_EQ(drift(book().lake(), {.wind = -1}, {0.05}).value, 0.05);

    Lake lake{{.time = kByNight}};
    lake.cast(Ticks{27});
    const float distance = lake.view.status.cast_distance();
    lake.run(60s);

    EXPECT_NEAR(lake.view.gauges.float_position() / kPositionScale, distance + 60 * (3 * 0.4617 - 0.076) / 900, 2e-4);
    EXPECT_EQ(lake.view.status.cast_distance(), distance);
}

// F11, F15, worked example 2
TEST(Biting, FarCastsBiteMoreAndNightsLess) {
    EXPECT_NEAR(bite_chance(book(), {{0.7673}, false}, false), 0.8418, 1e-4);
    EXPECT_NEAR(bite_chance(book(), {{0.7673}, true}, true), 0.7156, 1e-4);
    EXPECT_EQ(bite_chance(book(), {{0.7673}, true}, false), 0);
}

// F15
TEST(Biting, TheLureShortensTheFirstWaitAndAnEmptyRollShowsNothing) {
    LakeSetup setup{.progress = "angler {lure: 'corn'} tackle {id: 'corn' level: 1}"};
    setup.content.mutable_biting()->mutable_first_seconds()->set_high(4);
    setup.content.mutable_biting()->mutable_retry_seconds()->set_high(2.5);
    int first_time = 0;
    for (setup.seed = 0; setup.seed < 200; ++setup.seed) {
        Lake lake{setup};
        lake.cast(Ticks{0});
        const Ticks splashed = lake.view.tick;
        lake.run_until(pb::ACTIVITY_APPROACH);

        // 4 s and then 2.5 s at a time, over the corn's 1.25.
        const Ticks retrying = lake.view.tick - splashed - Ticks{192};
        ASSERT_EQ(retrying % Ticks{120}, Ticks{0});
        ASSERT_EQ(lake.events.size(), 1U);
        first_time += retrying == Ticks{0} ? 1 : 0;
    }
    EXPECT_NEAR(first_time / 200.0, 0.676, 0.1);
}

// F1, F16
TEST(Biting, SpeciesAreDrawnByTimeDistanceAndLure) {
    const Gear spinner = gear_of(book(), {.rod = "grandpa", .lure = "spinner"});

    EXPECT_NEAR(share_of_species(first_gear(), {{0.9}, false}, "crucian"), 0.30, 0.005);
    EXPECT_NEAR(share_of_species(first_gear(), {{0.9}, true}, "catfish"), 0.15, 0.005);
    EXPECT_NEAR(share_of_species(first_gear(), {{0.2}, false}, "bream"), 0.96 / (54 + 46 * 0.06), 0.002);
    EXPECT_NEAR(share_of_species(spinner, {{0.9}, false}, "sturgeon"), 5 / (100 + 0.3 * 97), 0.002);
}

// F16
TEST(Biting, ThreeSturgeonsInTenAreTheBossAndNoOtherFishIs) {
    const Spot spot{{0.9}, true};
    const SpeciesIndex sturgeon = fish_named("sturgeon").species;

    EXPECT_NEAR(share_of_picks(first_gear(), spot, [](Fish fish) { return fish.boss; }), 0.05 * 0.3, 0.0015);
    EXPECT_EQ(share_of_picks(first_gear(), spot, [&](Fish fish) { return fish.boss && fish.species != sturgeon; }), 0);
}

// F17
TEST(Biting, FishComeMostlyFromUpstream) {
    const auto share_from_boat_side = [](double current) {
        Random random{Seed{3}, "sides"};
        int count = 0;
        for (int i = 0; i < 20'000; ++i) count += comes_from_boat_side(book(), {.current = current}, random) ? 1 : 0;
        return count / 20'000.0;
    };

    EXPECT_NEAR(share_from_boat_side(1), 0.8, 0.01);
    EXPECT_NEAR(share_from_boat_side(-0.5), 0.35, 0.01);
}

// F18, worked example 3
TEST(Biting, TheWindowShrinksWithRarityAndGrowsWithRodAndBonus) {
    Random random;
    Gear carbon = gear_of(book(), {.rod = "carbon", .lure = "worm"});
    EXPECT_NEAR(bite_window(book(), book_water(), carbon, fish_named("catfish"), random).count(), 0.56, 1e-9);

    carbon.window_bonus = 100ms;
    EXPECT_NEAR(bite_window(book(), book_water(), carbon, fish_named("catfish"), random).count(), 0.66, 1e-9);
    for (int i = 0; i < 1000; ++i) {
        ASSERT_NEAR(bite_window(book(), book_water(), carbon, boss_fish(book_water()), random).count(), 0.375, 0.125);
    }

    pb::Content content = book();
    content.mutable_species(0)->set_rarity(9);
    EXPECT_EQ(bite_window(content, book_water(), first_gear(), fish_named("crucian"), random), Seconds{0.35});
}

}  // namespace
}  // namespace leyline::fishing
