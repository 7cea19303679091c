#include <cmath>
#include <set>

#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/forecast.hpp"
#include "shared/modes/fishing/model/journal.hpp"
#include "shared/modes/fishing/model/requests.hpp"
#include "shared/modes/fishing/model/shoal.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

using testing::ElementsAre;

const std::string kTarnIsOpen = R"(requests [{id: "first" finished: true}, {id: "second" finished: true}])";

Ticks charge_for(double place) { return Ticks{std::lround((place - 0.1) / 0.8 * 54)}; }

// With no rig, so that it is no practice.
pb::Catch land_what_comes(Lake& lake, double place = 0.15) {
    lake.cast(charge_for(place));
    while (lake.activity() != pb::ACTIVITY_CARD) {
        if (lake.activity() == pb::ACTIVITY_IDLE) lake.cast(charge_for(place));
        lake.run_until([&] { return lake.activity() == pb::ACTIVITY_BITE || lake.activity() == pb::ACTIVITY_IDLE; });
        if (lake.activity() == pb::ACTIVITY_IDLE) continue;
        lake.tap();
        lake.play_out_fight();
    }
    pb::Catch landed = lake.view.status.card();
    lake.close_card();
    return landed;
}

// F79
TEST(Shoal, TheFishThatBitesIsOneThatWasSeenAndIsNamedOnlyOnceItsKindIsCaught) {
    Lake lake{{.progress = "records {id: 'crucian' caught: 1}", .content = living_book()}};
    lake.cast();
    lake.run_until(pb::ACTIVITY_BITE);
    const auto is_visitor = [&](const pb::Swimmer& seen) { return seen.number() == lake.view.status.swimmer(); };
    const auto visitors = [&] {
        return std::count_if(lake.view.sightings.swimmers().begin(), lake.view.sightings.swimmers().end(), is_visitor);
    };
    EXPECT_EQ(lake.view.sightings.swimmers_size(), 6);
    EXPECT_EQ(visitors(), 1);
    lake.tap();
    EXPECT_EQ(visitors(), 0);

    std::set<std::string> names;
    for (int minute = 0; minute < 4; ++minute) {
        lake.run(1min);
        for (const pb::Swimmer& seen : lake.view.sightings.swimmers()) names.insert(seen.species());
    }
    EXPECT_THAT(names, ElementsAre("", "crucian"));
}

// F79, F80
TEST(Shoal, WhoComesDependsOnHourWeatherBaitLureAndRequests) {
    const pb::Content content = living_book();
    const Water water = first_water(content);
    const Resident& perch = *water.find(fish_named("perch").species);
    const Resident& bream = *water.find(fish_named("bream").species);
    const Loadout plain{.lure = "worm", .bait = "dough"};
    const Loadout liked{.lure = "corn", .bait = "grub"};
    const auto weight = [&](const Resident& resident, const Conditions& conditions) {
        return shoal_weight(content, resident, conditions);
    };

    EXPECT_EQ(weight(perch, {.loadout = plain}), 24);
    EXPECT_EQ(weight(perch, {.loadout = liked}), 24 * 4);
    EXPECT_EQ(weight(perch, {.time_of_day = TimeOfDay::Dusk, .loadout = plain}), 24 * 3);
    EXPECT_EQ(weight(perch, {.time_of_day = TimeOfDay::Night, .lantern = true, .loadout = plain}), 12);
    EXPECT_EQ(weight(perch, {.weather = &content.weathers(1), .loadout = plain}), 24 * 5);
    EXPECT_EQ(weight(perch, {.loadout = plain, .wanted = {perch.species}}), 24 * 7);
    EXPECT_EQ(weight(bream, {.weather = &content.weathers(0), .loadout = plain}), 0);
    EXPECT_EQ(haunt_of(content, perch), std::pair(Reach{0.1}, Reach{0.4}));
    EXPECT_EQ(shadow_size(content, content.species(0)), 1);
    EXPECT_EQ(shadow_size(content, content.species(7)), 5);
}

// F81
TEST(Shoal, TheFishByTheFloatIsNearlyAlwaysTheOneThatBites) {
    const pb::Content content = living_book();
    const std::vector<Swimmer> swimmers{{{1}, fish_named("crucian"), {0.3}}, {{2}, fish_named("pike"), {0.45}}};
    Random random{Seed{1}, "biters"};
    int aimed_at = 0;
    for (int bite = 0; bite < 1000; ++bite)
        aimed_at += draw_biter(content, swimmers, {}, {0.45}, random) == &swimmers[1] ? 1 : 0;
    EXPECT_NEAR(aimed_at, 988, 10);
}

// F81, F88
TEST(Shoal, ANewcomersMedianWaitIsUnderTenSecondsInEveryWaterByDayAndByNight) {
    for (const pb::Water& water : stock_content().waters()) {
        for (const UnixTime time : {kByDay, kByNight}) {
            Lake lake{{.water = water.id(), .time = time, .content = stock_content()}};
            std::vector<Ticks> waits;
            for (int cast = 0; cast < 11; ++cast) {
                lake.cast(charge_for(0.15 + 0.07 * cast));
                const Ticks splashed = lake.view.tick;
                lake.run_until(pb::ACTIVITY_BITE);
                waits.push_back(lake.view.tick - splashed);
                lake.run_until(pb::ACTIVITY_WAIT);
                lake.run(1s);
                lake.tap();
            }
            std::ranges::sort(waits);
            EXPECT_LT(to_seconds(waits[5]), 10) << water.id();
        }
    }
}

// F49, F79
TEST(Shoal, ClassicHasNoneAndItsOwnFishAlone) {
    const pb::Content& stock = stock_content();
    Lake lake{{.tuning = "classic", .content = stock}};
    lake.run(5min);
    EXPECT_EQ(lake.view.sightings.ByteSizeLong(), 0U);
    EXPECT_EQ(lake.view.world.weather(), "");

    const Water water = first_water(stock);
    Random now{Seed{1}, "picks"};
    Random then = now;
    for (int pick = 0; pick < 2000; ++pick) {
        const Spot spot{{0.9}, pick % 2 == 0};
        ASSERT_EQ(pick_fish(stock, water, {}, spot, now).species,
                  pick_fish(book(), book_water(), {}, spot, then).species);
    }
}

// F82
TEST(Forecast, ComesTrueAndFollowsTheWatersClimate) {
    const pb::Content content = living_book();
    Lake lake{{.water = "tarn", .content = content}};
    for (int spell = 0; spell < 12; ++spell) {
        const std::string foretold = lake.view.world.forecast(0);
        lake.run(100s);
        EXPECT_EQ(lake.view.world.weather(), foretold);
    }
    EXPECT_GT(lake.count(pb::Event::KIND_WEATHER_CHANGED), 0U);

    const auto wet_spells = [&](int water) {
        int wet = 0;
        for (int spell = 0; spell < 2000; ++spell)
            wet += weather_in(content, content.waters(water), {spell})->id() == "wet" ? 1 : 0;
        return wet;
    };
    EXPECT_EQ(wet_spells(0), 0);
    EXPECT_NEAR(wet_spells(1), 500, 60);
}

// F39, F82
TEST(Forecast, ARiggedWeatherChangesThePrice) {
    Lake lake{{.content = living_book()}};
    EXPECT_EQ(lake.send(rig_command(rig_from("weather: 'hail'"))), "fishing.unknown_entry");
    const pb::Catch landed = lake.land("species: 'crucian' grams: 800 weather: 'wet'");
    EXPECT_EQ(landed.weather(), "wet");
    EXPECT_EQ(landed.coins(), 72);
}

// F83, F86
TEST(Finds, ACastAtTheGleamBringsItUpWithTheFish) {
    Lake lake{{.content = living_book(R"({"shoal": {"places": {"high": 0.2}}})")}};
    lake.run_until([&] { return lake.view.sightings.has_gleam(); });

    const pb::Catch landed = land_what_comes(lake, lake.view.sightings.gleam());

    EXPECT_EQ(landed.find(), "flask");
    EXPECT_EQ(lake.paid("find:flask"), 7 + 2 * landed.coins());
    EXPECT_EQ(lake.progress().finds(0).found(), 1U);
    EXPECT_THAT(lake.progress().hints(), ElementsAre("sturgeon"));
    EXPECT_EQ(land_what_comes(lake, 0.3).find(), "");
}

// F84, F85
TEST(Requests, AreMadeInTurnPayOnceAndOpenTheNextWaterWithItsTackle) {
    Lake lake{{.coins = 10, .testing = false, .content = living_book()}};
    EXPECT_EQ(lake.send(travel_command("tarn")), "fishing.water_is_closed");
    EXPECT_EQ(lake.send(shop_command(ShopAction::Buy, "thick")), "fishing.not_sold_yet");

    land_what_comes(lake);
    EXPECT_EQ(lake.paid("request:"), 0);
    land_what_comes(lake);
    EXPECT_EQ(lake.paid("request:"), 100);
    EXPECT_EQ(lake.send(shop_command(ShopAction::Equip, "grub")), "");
    land_what_comes(lake);
    land_what_comes(lake);

    EXPECT_EQ(lake.paid("request:"), 300);
    EXPECT_EQ(lake.count(pb::Event::KIND_WATER_OPENED), 1U);
    EXPECT_EQ(lake.count(pb::Event::KIND_REQUEST_MADE), 2U);
    EXPECT_EQ(lake.send(shop_command(ShopAction::Buy, "thick")), "");
    EXPECT_EQ(lake.send(shop_command(ShopAction::Upgrade, "thick")), "fishing.top_level");
    EXPECT_EQ(lake.view.status.line() + lake.view.status.bait(), "thickgrub");
    EXPECT_EQ(lake.send(travel_command("tarn")), "");
    EXPECT_EQ(lake.progress().angler().water(), "tarn");
}

// F84
TEST(Requests, CountOnlyWhatTheyAskForAndNeverPractice) {
    const pb::Content content = living_book();
    pb::Progress progress = progress_from(kTarnIsOpen);
    const auto counts = [&](const std::string& water, const std::string& species, bool flawless) {
        pb::Catch landed;
        landed.set_water(water);
        landed.set_species(species);
        landed.set_flawless(flawless);
        landed.set_grams(1000);
        return !count_towards_requests(content, progress, landed).empty();
    };
    EXPECT_FALSE(counts("home", "eel", true) || counts("tarn", "crucian", true) || counts("tarn", "eel", false));
    EXPECT_TRUE(counts("tarn", "eel", true));
    EXPECT_EQ(standing_in(content, progress, content.requests(2)), 1000U);

    Lake lake{{.content = content}};
    lake.land("species: 'crucian'");
    EXPECT_THAT(lake.progress().requests(), testing::IsEmpty());
}

// F85
TEST(Requests, OneThatCannotBeFinishedIsPassedOverAndKeepsNoWaterClosed) {
    const pb::Content content =
        living_book(R"({"requests": [{"id": "first", "species": "eel"}, {"id": "second", "goal": 99}]})");
    EXPECT_THAT(open_waters(content, {}), testing::SizeIs(2));
    EXPECT_THAT(present_requests(content, {}), ElementsAre(&content.requests(2)));
}

// F65, F85
TEST(LastWater, IsWhereTheNextVisitBeginsIfItIsOpen) {
    const std::string was_there = "angler {water: 'tarn'} ";
    EXPECT_EQ(Lake({.progress = was_there + kTarnIsOpen, .content = living_book()}).view.status.water(), "tarn");
    EXPECT_EQ(
        Lake({.water = "home", .progress = was_there + kTarnIsOpen, .content = living_book()}).view.status.water(),
        "home");
    EXPECT_EQ(Lake({.progress = was_there, .content = living_book()}).view.status.water(), "home");
    EXPECT_EQ(
        std::get<v1::Rejection>(start_match({.water = "tarn", .testing = false, .content = living_book()})).name(),
        "fishing.water_is_closed");
    EXPECT_TRUE(Lake({.water = "tarn", .content = living_book()}).match->summary().practice());
}

// F86
TEST(Journal, TellsMoreOfASpeciesAsItsWaterOpensAndSomebodySpeaksOfIt) {
    const pb::Content content = living_book();
    const auto knowledge = [&](const std::string& progress, const char* id) {
        return knowledge_of(content, progress_from(progress), *find_id(content.species(), id));
    };
    EXPECT_EQ(knowledge("", "eel"), Knowledge::Unknown);
    EXPECT_EQ(knowledge("", "pike"), Knowledge::Silhouette);
    EXPECT_EQ(knowledge("hints: 'pike'", "pike"), Knowledge::Hinted);
    EXPECT_EQ(knowledge(kTarnIsOpen, "eel"), Knowledge::Hinted);
    EXPECT_EQ(knowledge("records {id: 'eel'}", "eel"), Knowledge::Caught);

    const Advice advice = advice_on(content, first_water(content).residents[1]);
    EXPECT_EQ(advice.hours, Hours::Twilight);
    EXPECT_THAT(advice.likes, ElementsAre("grub", "corn"));
    EXPECT_THAT(advice.weathers, ElementsAre("wet"));
}

// F86
TEST(Journal, KeepsEachWatersBossAsATrophy) {
    Lake lake{{.content = living_book()}};
    lake.land("boss: true grams: 1000");
    EXPECT_EQ(lake.progress().trophies(0).ShortDebugString(),
              R"(id: "home" caught: 1 best_grams: 1000 first_day: "2027-01-01")");
    EXPECT_EQ(lake.progress().records(0).best_water() + lake.progress().records(0).best_day(), "home2027-01-01");
}

// F38
TEST(Veterans, KeepTheirTackleWithItsLevelsAndGetTheFirstOfEachNewKind) {
    Lake lake{{.progress =
                   R"(angler {rod: "titan" lure: "spinner"} tackle [{id: "titan" level: 4}, {id: "spinner" level: 2}])",
               .content = stock_content()}};
    const pb::Status& status = lake.view.status;
    EXPECT_EQ(status.rod() + status.lure() + status.reel() + status.line() + status.bait(),
              "titanspinnerclickernylonbread");
    EXPECT_TRUE(status.lantern());
    EXPECT_DOUBLE_EQ(gear_of(stock_content(), equipped(stock_content(), lake.progress())).reel, 2.3 * 1.12);
}

}  // namespace
}  // namespace leyline::fishing
