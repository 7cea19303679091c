#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

// F2, F3, F4
TEST(Tackle, LevelsRaiseSomeFiguresAndLeaveTheRest) {
    const Gear gear = gear_of(book(), {"carbon", Level{4}, "wobbler", Level{3}});

    EXPECT_DOUBLE_EQ(gear.line, 190 * 1.36);
    EXPECT_DOUBLE_EQ(gear.reel, 1.7 * 1.12);
    EXPECT_DOUBLE_EQ(gear.size, 0.17 + 0.09 + 0.07 + 0.06);
    EXPECT_DOUBLE_EQ(gear.bite, 1.1 * 1.1);
    EXPECT_DOUBLE_EQ(gear.rare, 0.21);
    EXPECT_EQ(gear.drag, 63);
    EXPECT_EQ(gear.cast, 1.1);
    EXPECT_EQ(gear.max_weight, Kilograms{18});
}

// F34, F38
TEST(Shop, ANewPlayerHasTheFirstRodAndLureAndCanAffordNothing) {
    Lake lake;

    EXPECT_EQ(lake.view.status.rod(), "grandpa");
    EXPECT_EQ(lake.view.status.lure(), "worm");
    EXPECT_EQ(lake.view.status.tuning(), "standard");
    EXPECT_EQ(lake.send(shop_command(ShopAction::Upgrade, "worm")), "fishing.not_enough_coins");
}

// F38
TEST(Shop, WhatTheContentNoLongerHasFallsBackToTheDefaults) {
    const Lake lake{{.progress =
                         "angler {rod: 'bamboo' lure: 'spinner' tuning: 'arcade'} tackle {id: 'bamboo' level: 2}"
                         "tackle {id: 'grandpa' level: 9} quests {id: 'gone'} achievements: 'gone'"}};

    EXPECT_EQ(lake.view.status.rod(), "grandpa");
    EXPECT_EQ(lake.view.status.rod_level(), 4U);
    EXPECT_EQ(lake.view.status.lure(), "worm");
    EXPECT_EQ(lake.view.status.tuning(), "standard");
    EXPECT_EQ(lake.progress().quests_size(), 4);
}

// F34, F60
TEST(Shop, ExactlyEnoughBuysInAnyOrderAndBuyingEquips) {
    Lake lake{{.coins = 2150}};

    EXPECT_EQ(lake.send(shop_command(ShopAction::Buy, "carbon")), "");
    EXPECT_EQ(lake.send(shop_command(ShopAction::Buy, "corn")), "");
    EXPECT_EQ(lake.view.status.rod() + '+' + lake.view.status.lure(), "carbon+corn");

    EXPECT_EQ(lake.send(shop_command(ShopAction::Equip, "grandpa")), "");
    EXPECT_EQ(lake.send(shop_command(ShopAction::Equip, "grandpa")), "");
    EXPECT_EQ(lake.view.status.rod(), "grandpa");
    EXPECT_EQ(lake.paid(), -2150);
    EXPECT_EQ(lake.changes.size(), 3U);
}

// F4, F34
TEST(Shop, LevelsComeOneAtATimeForOneTwoAndFourTimesTheBase) {
    Lake lake{{.coins = 1000, .progress = "tackle {id: 'glass' level: 1} angler {rod: 'glass'}"}};
    for (const std::int64_t spent : {50, 150, 350}) {
        EXPECT_EQ(lake.send(shop_command(ShopAction::Upgrade, "grandpa")), "");
        EXPECT_EQ(lake.paid(), -spent);
    }
    EXPECT_EQ(lake.view.status.rod(), "glass");
}

// F3
TEST(Shop, ALureOutlivesASnap) {
    Lake lake{{.progress = "tackle {id: 'corn' level: 2} angler {lure: 'corn'}"}};
    lake.hook("species: 'catfish' grams: 20000");
    lake.run_until([&] { return lake.activity() == pb::ACTIVITY_IDLE; }, true);

    EXPECT_EQ(lake.count(pb::Event::KIND_SNAPPED), 1U);
    EXPECT_EQ(lake.view.status.lure(), "corn");
    EXPECT_EQ(lake.view.status.lure_level(), 2U);
}

// F34, F60
TEST(Shop, ARefusalNamesItsCauseAndChangesNothing) {
    Lake lake{{.coins = 499, .progress = "tackle {id: 'corn' level: 4}"}};
    const auto refusal = [&](const std::string& command) {
        const std::uint64_t before = lake.match->state_hash();
        std::string name = lake.send(command);
        EXPECT_EQ(lake.match->state_hash(), before) << name;
        return name;
    };

    EXPECT_EQ(refusal(shop_command(ShopAction::Buy, "glass")), "fishing.not_enough_coins");
    EXPECT_EQ(refusal(shop_command(ShopAction::Buy, "corn")), "fishing.already_owned");
    EXPECT_EQ(refusal(shop_command(ShopAction::Buy, "worm")), "fishing.already_owned");
    EXPECT_EQ(refusal(shop_command(ShopAction::Upgrade, "corn")), "fishing.top_level");
    EXPECT_EQ(refusal(shop_command(ShopAction::Upgrade, "glass")), "fishing.not_owned");
    EXPECT_EQ(refusal(shop_command(ShopAction::Equip, "titan")), "fishing.not_owned");
    EXPECT_EQ(refusal(shop_command(ShopAction::Buy, "dynamite")), "fishing.unknown_item");
    EXPECT_EQ(refusal(tuning_command("arcade")), "fishing.unknown_tuning");
    EXPECT_EQ(refusal("\xff\xff"), "malformed_message");
    EXPECT_EQ(refusal(""), "malformed_message");

    lake.cast();
    EXPECT_EQ(refusal(shop_command(ShopAction::Upgrade, "worm")), "fishing.not_idle");
    EXPECT_EQ(refusal(shop_command(ShopAction::Equip, "corn")), "fishing.not_idle");
    EXPECT_EQ(refusal(tuning_command("classic")), "fishing.not_idle");
    EXPECT_THAT(lake.changes, testing::IsEmpty());
}

// F5
TEST(Shop, TheChosenTuningIsRememberedUnlessTheMatchNamesOne) {
    Lake lake;
    EXPECT_EQ(lake.send(tuning_command("classic")), "");
    EXPECT_EQ(lake.changes.size(), 1U);
    const std::string stored = lake.progress().DebugString();

    EXPECT_EQ(Lake({.progress = stored}).view.status.tuning(), "classic");
    EXPECT_EQ(Lake({.tuning = "standard", .progress = stored}).view.status.tuning(), "standard");
}

// F39
TEST(Rigging, OnlyATestingServerAllowsIt) {
    EXPECT_EQ(std::get<v1::Rejection>(start_match({.scenario = "boss/titan", .testing = false})).name(),
              "fishing.testing_only");
    EXPECT_EQ(Lake({.testing = false}).send(rig_command(rig_from("shiny: true"))), "fishing.testing_only");
    EXPECT_EQ(Lake{}.send(rig_command(rig_from("species: 'shark'"))), "fishing.unknown_species");
}

// F39
TEST(Rigging, ASetClockOutlastsTheServersOwn) {
    Lake lake;
    pb::Rig rig;
    rig.set_clock_unix_ms((kByNight + 48h).time_since_epoch().count());
    lake.send(rig_command(rig));

    v1::Input later;
    later.set_clock_unix_ms((kByDay + 1s).time_since_epoch().count());
    lake.tell(later);

    EXPECT_EQ(lake.view.clock().at(lake.view.tick), kByNight + 48h + 1s);
    EXPECT_EQ(lake.progress().angler().day(), "2027-01-03");
}

// F47
TEST(Scenario, LendsItsTackleWithoutBonusesAndBringsItsFish) {
    Lake lake{
        {.scenario = "boss/titan4+spinner2", .coins = 999, .progress = "achievements: 'heavy'", .time = kByNight}};
    EXPECT_EQ(lake.send(shop_command(ShopAction::Buy, "corn")), "fishing.tackle_is_lent");
    lake.cast();
    lake.run_until(pb::ACTIVITY_BITE);

    EXPECT_TRUE(lake.view.status.boss());
    EXPECT_EQ(lake.view.status.lure() + std::to_string(lake.view.status.lure_level()), "spinner2");
    EXPECT_FLOAT_EQ(lake.view.status.drag_mark(), 87 / (260 * 1.36F));

    Lake ordinary{{.scenario = "sturgeon/titan"}};
    ordinary.get_bite("");
    EXPECT_FALSE(ordinary.view.status.boss());
    EXPECT_EQ(ordinary.view.status.lure(), "worm");
}

// F47
TEST(Scenario, ABadOneIsRefusedWithTheForm) {
    for (const char* text : {"boss", "shark/titan", "boss/", "boss/worm", "boss/titan0", "boss/titan5", "boss/titan44",
                             "boss/titan+", "boss/titan+glass", "/"}) {
        const auto refusal = std::get<v1::Rejection>(start_match({.scenario = text}));
        EXPECT_EQ(refusal.name(), "fishing.unknown_scenario") << text;
        EXPECT_THAT(refusal.detail(), testing::HasSubstr("SPECIES/ROD"));
    }
}

}  // namespace
}  // namespace leyline::fishing
