#include "shared/modes/fishing/model/water.hpp"

#include <set>

#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/quests.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

// The fixed figures, with their water listed.
pb::Content one_lake_with(const std::string& json) { return book_with({R"({"waters": [{"id": "lake"}]})", json}); }

const pb::Content& three_waters() {
    static const pb::Content content = one_lake_with(R"({
        "species": [{"id": "trout", "strength": 0.3, "kg": {"low": 0.4, "high": 0.5}, "coins_per_kg": 40}],
        "pricing": {"shiny_chance": 0, "spread": {"low": 1, "high": 1}},
        "waters": [
            {"id": "tarn", "lake": {"greatest_wind": 0, "float_limits": {"low": 0}},
             "species": [{"id": "trout", "day_weight": 9, "night_weight": 1}, {"id": "perch", "night_weight": 0}],
             "boss": {"species": "trout", "later_stage_distances": [0.5], "price_factor": 2, "essence": 0}},
            {"id": "pond", "species": [{"id": "crucian"}]}]})");
    return content;
}

std::set<std::string> kinds_that_bite(const pb::Content& content, const std::string& id, bool night) {
    const Water water = find_water(content, id).value();
    Random random{Seed{1}, "picks"};
    std::set<std::string> kinds;
    for (int pick = 0; pick < 5000; ++pick) {
        const Fish fish = pick_fish(content, water, {}, {Reach{0.9}, night}, random);
        kinds.insert(fish.boss ? "boss" : content.species(fish.species.value).id());
    }
    return kinds;
}

std::set<std::string> quests_of_a_year(const pb::Content& content) {
    std::set<std::string> drawn;
    pb::Progress progress;
    for (int day = 0; day < 365; ++day) {
        renew_quests(content, progress, kNewYear + std::chrono::days{day});
        for (const pb::QuestProgress& quest : progress.quests()) drawn.insert(quest.id());
    }
    return drawn;
}

// F64
TEST(Waters, EachHasItsOwnFishAndItsOwnBossOrNone) {
    using testing::UnorderedElementsAre;
    EXPECT_THAT(kinds_that_bite(three_waters(), "tarn", false), UnorderedElementsAre("trout", "perch", "boss"));
    EXPECT_THAT(kinds_that_bite(three_waters(), "tarn", true), UnorderedElementsAre("trout", "boss"));
    EXPECT_THAT(kinds_that_bite(three_waters(), "pond", false), UnorderedElementsAre("crucian"));
    EXPECT_EQ(kinds_that_bite(three_waters(), "lake", false), kinds_that_bite(book(), "", false));
}

// F64
TEST(Waters, WhatOneLeavesOutIsTheTopLevelKeyAndAZeroIsNotLeftOut) {
    const Water tarn = find_water(three_waters(), "tarn").value();

    EXPECT_EQ(tarn.lake.greatest_wind(), 0);
    EXPECT_EQ(tarn.lake.float_limits().low(), 0);
    EXPECT_EQ(tarn.lake.float_limits().high(), three_waters().lake().float_limits().high());
    EXPECT_EQ(tarn.boss.chance(), three_waters().boss().chance());
    EXPECT_EQ(tarn.residents[1].day_weight, three_waters().species(1).day_weight());
    EXPECT_THAT(tarn.boss.later_stage_distances(), testing::ElementsAre(0.5));
}

// F64
TEST(Waters, OneCanDoWithoutTheBossOrWithFewerStages) {
    const pb::Content content = one_lake_with(R"({"waters": [
        {"id": "quiet", "boss": {"species": ""}}, {"id": "short", "boss": {"most_stages": 1}}]})");

    EXPECT_THAT(kinds_that_bite(content, "quiet", false),
                testing::AllOf(testing::Contains("sturgeon"), testing::Not(testing::Contains("boss"))));
    EXPECT_EQ(find_water(content, "short")->boss_stages(), 1);
    EXPECT_FALSE(
        first_water(one_lake_with(R"({"boss": {"species": ""}, "species": [{"id": "sturgeon", "remove": true}]})"))
            .boss_species);
}

// F64
TEST(Waters, AModOfTheTopLevelKeysChangesTheFirst) {
    const pb::Content content =
        one_lake_with(R"({"lake": {"night_seconds": 7}, "boss": {"species": "tench", "chance": 0},
        "species": [{"id": "tench", "kg": {"low": 1, "high": 2}, "day_weight": 50}]})");

    EXPECT_EQ(first_water(content).lake.night_seconds(), 7);
    EXPECT_EQ(first_water(content).boss_species, SpeciesIndex{8});
    EXPECT_THAT(kinds_that_bite(content, "", false), testing::Contains("tench"));
}

// F64
TEST(Waters, ContentThatListsNoneHasOneWhateverMapIsAskedFor) {
    Lake lake{{.water = "kings_road"}};

    EXPECT_EQ(lake.match->summary().map(), "");
    EXPECT_EQ(lake.send(travel_command("lake")), "fishing.unknown_water");
}

// F29, F32, F65
TEST(Travel, AMatchBeginsAtItsMapWhoseBossHasItsOwnStagesAndPrice) {
    Lake lake{{.water = "tarn", .content = three_waters()}};

    const pb::Catch boss = lake.land("boss: true grams: 500");

    EXPECT_EQ(boss.species(), "trout");
    EXPECT_EQ(boss.coins(), 40);
    EXPECT_EQ(boss.essence(), 0U);
    EXPECT_EQ(lake.count(pb::Event::KIND_STAGE_WON), 1U);
    EXPECT_EQ(lake.match->summary().map(), "tarn");
}

// F65
TEST(Travel, BringsTheOtherWatersWindAndFish) {
    Lake lake{{.content = three_waters()}};
    EXPECT_EQ(lake.view.status.water(), "lake");
    EXPECT_NE(lake.view.world.wind(), 0);

    EXPECT_EQ(lake.send(travel_command("tarn")), "");
    EXPECT_EQ(lake.view.status.water(), "tarn");
    EXPECT_EQ(lake.view.world.wind(), 0);

    lake.send(rig_command(rig_from("boss: true")));
    EXPECT_EQ(lake.send(travel_command("pond")), "");
    lake.cast();
    lake.run_until(pb::ACTIVITY_BITE);
    EXPECT_EQ(lake.view.status.species(), "crucian");
    EXPECT_FALSE(lake.view.status.boss());
}

TEST(Travel, ChangesTheStateHash) {
    Lake lake{{.content = three_waters()}};
    const std::uint64_t before = lake.match->state_hash();

    lake.send(travel_command("pond"));

    EXPECT_NE(lake.match->state_hash(), before);
}

// F65
TEST(Travel, IsRefusedWithTheLineOutInAScenarioOrToNowhere) {
    Lake lake{{.content = three_waters()}};
    EXPECT_EQ(lake.send(travel_command("sea")), "fishing.unknown_water");
    lake.cast();
    EXPECT_EQ(lake.send(travel_command("tarn")), "fishing.not_idle");
    EXPECT_EQ(Lake({.scenario = "boss/titan", .content = three_waters()}).send(travel_command("pond")),
              "fishing.water_is_fixed");
    EXPECT_EQ(std::get<v1::Rejection>(start_match({.water = "sea", .content = three_waters()})).detail(),
              R"(unknown water "sea"; the waters are lake, tarn, pond)");
}

// F39, F47
TEST(Travel, AWaterWithoutABossHasNoneToArrange) {
    EXPECT_EQ(Lake({.water = "pond", .content = three_waters()}).send(rig_command(rig_from("boss: true"))),
              "fishing.unknown_species");
    EXPECT_EQ(
        std::get<v1::Rejection>(start_match({.water = "pond", .scenario = "boss/titan", .content = three_waters()}))
            .name(),
        "fishing.unknown_scenario");
}

// F47
TEST(Trials, WithoutAScenarioTheWatersHeaviestFishIsFoughtOnTheRodMadeForIt) {
    const auto hash = [](const std::string& water, const std::string& scenario) {
        PlayRequest request{.runs = 5};
        request.options.set_map(water);
        request.options.set_scenario(scenario);
        return mode().bind(three_waters())->play(request, run_in_order).state_hash;
    };

    EXPECT_EQ(hash("", ""), hash("lake", "catfish/carbon"));
    EXPECT_EQ(hash("tarn", ""), hash("tarn", "perch/grandpa"));
    EXPECT_THROW(hash("sea", ""), std::invalid_argument);
}

// F66
TEST(Quests, OnlyThoseThatSomeWaterCanMeetAreDrawn) {
    const std::string only_a_pond = R"({"waters": [{"id": "lake", "species": [{"id": "crucian"}]})";
    using testing::UnorderedElementsAre;

    EXPECT_THAT(quests_of_a_year(one_lake_with(only_a_pond + R"(], "casting": {"greatest_distance": 0.5}})")),
                UnorderedElementsAre("count", "mass", "earn", "haul", "tonnage"));
    EXPECT_THAT(quests_of_a_year(one_lake_with(only_a_pond + R"(, {"id": "tarn", "species": [{"id": "perch"}]}]})")),
                UnorderedElementsAre("count", "mass", "earn", "haul", "tonnage", "far", "perch"));
    EXPECT_THAT(quests_of_a_year(one_lake_with(only_a_pond + R"(, {"id": "tarn"}]})")), testing::SizeIs(9));
}

}  // namespace
}  // namespace leyline::fishing
