#include <map>

#include "shared/match/content_review.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

TEST(Content, AModAddsAFishThatCanBeCaught) {
    const pb::Content content = modded(R"({"species": [{"id": "rudd", "strength": 0.3, "kg": {"low": 0.3, "high": 0.4},
                                                 "day_weight": 5, "coins_per_kg": 20}]})");
    Lake lake{{.scenario = "rudd/glass", .content = content}};

    EXPECT_EQ(lake.land("").species(), "rudd");
}

TEST(Content, AMistakeIsReportedWithItsFileAndField) {
    const std::map<std::string, std::string> field_of_mod{
        {R"({"rods": [{"id": "glass", "line": 0}]})", "rods[glass].line"},
        {R"({"rods": [{"id": "grandpa", "price": 5}]})", "rods"},
        {R"({"rods": [{"id": "Mk2"}]})", "rods[Mk2].id"},
        {R"({"lures": [{"id": "glass", "cast": 1, "bite": 1}]})", "lures[glass].id"},
        {R"({"species": [{"id": "pike", "kg": {"low": 99}}]})", "species[pike].kg"},
        {R"({"species": [{"id": "pike", "strength": -1}]})", "species[pike].strength"},
        {R"({"species": [{"id": "pike", "behaviour": "shy"}]})", "species[pike].behaviour"},
        {R"({"behaviours": [{"id": "shy"}]})", "behaviours[shy].patterns"},
        {R"({"behaviours": [{"id": "shy", "patterns": [{"moves": ["hide"], "weight": 1}]}]})",
         "behaviours[shy].patterns[0].moves"},
        {R"({"moves": [{"id": "run", "seconds": {"low": 0}}]})", "moves[run].seconds.low"},
        {R"({"struggle": {"default_drag": 99}})", "struggle.default_drag"},
        {R"({"reels": [{"id": "winch", "traits": {"cushion": 0}}]})", "reels[winch].traits.cushion"},
        {R"({"baits": [{"id": "corn"}]})", "baits[corn].id"},
        {R"({"shoal": {"count": 41}})", "shoal.count"},
        {R"({"weather_seconds": 0})", "weather_seconds"},
        {R"({"weathers": [{"id": "fog", "look": {"mist": 2}}]})", "weathers[fog].look.mist"},
        {R"({"waters": [{"id": "reef", "hazard": {"move": "hide"}}]})", "waters[reef].hazard.move"},
        {R"({"pricing": {"shiny_chance": 3}})", "pricing.shiny_chance"},
        {R"({"boss": {"species": "kraken"}})", "boss.species"},
        {R"({"default_tuning": "arcade"})", "default_tuning"},
        {R"({"quests": [{"id": "new", "measure": "coins", "goal": 1}]})", "quests[new].period"},
        {R"({"quests": [{"id": "perch", "species": "shark"}]})", "quests[perch].species"},
        {R"({"casting": {"full_charge_seconds": 0}})", "casting.full_charge_seconds"},
        {R"({"waters": [{"id": "Tarn"}]})", "waters[Tarn].id"},
        {R"({"waters": [{"id": "tarn", "species": [{"id": "shark"}]}]})", "waters[tarn].species[shark].id"},
        {R"({"waters": [{"id": "tarn", "species": [{"id": "pike", "night_weight": 0}]}]})", "waters[tarn].species"},
        {R"({"waters": [{"id": "tarn", "species": [{"id": "pike", "day_weight": -1}]}]})",
         "waters[tarn].species[pike].day_weight"},
        {R"({"waters": [{"id": "tarn", "species": [{"id": "pike"}], "boss": {"species": "carp"}}]})",
         "waters[tarn].boss.species"},
        {R"({"waters": [{"id": "tarn", "boss": {"window_seconds": {"low": 9}}}]})", "waters[tarn].boss.window_seconds"},
        {R"({"waters": [{"id": "tarn", "boss": {"most_stages": 0}}]})", "waters[tarn].boss.most_stages"},
        {R"({"waters": [{"id": "tarn", "boss": {"look": {"sway": 9}}}]})", "waters[tarn].boss.look.sway"},
        {R"({"waters": [{"id": "tarn", "lake": {"day_seconds": 0}}]})", "waters[tarn].lake.day_seconds"},
        {R"({"waters": [{"id": "tarn", "look": {"dusk": {"mist": 2}}}]})", "waters[tarn].look.dusk.mist"},
        {R"({"waters": [{"id": "tarn", "look": {"water_dye": "green"}}]})", "waters[tarn].look.water_dye"},
        {R"({"species": [{"id": "pike", "look": {"length": 0}}]})", "species[pike].look.length"},
        {R"({"rods": [{"id": "glass", "look": {"pole": "#12345"}}]})", "rods[glass].look.pole"},
        {R"({"lures": [{"id": "corn", "look": {"tint": "#12345g"}}]})", "lures[corn].look.tint"},
    };
    for (const auto& [mod, field] : field_of_mod) {
        EXPECT_THAT([&json = mod] { return modded(json); },
                    testing::ThrowsMessage<ContentError>(testing::StartsWith("mod.json: " + field + ": ")));
    }
}

TEST(Content, HoldsTwoHundredWatersAndNoMore) {
    pb::Content content = book();
    const auto add_water = [&content] {
        const int number = content.waters_size();
        content.add_waters()->set_id({static_cast<char>('a' + number / 26), static_cast<char>('a' + number % 26)});
    };
    while (content.waters_size() < 200) add_water();
    EXPECT_EQ(Lake({.water = "hr", .content = content}).view.status.water(), "hr");

    add_water();
    EXPECT_THAT([&] { return mode().bind(content); },
                testing::ThrowsMessage<ContentError>(testing::HasSubstr("waters: must have at most 200")));
}

TEST(Content, WhatCanNeverComeIntoPlayIsNamed) {
    const std::vector<ContentFile> mod{{"mod.json", R"({
        "waters": [{"id": "lake", "remove": true},
                   {"id": "tarn", "species": [{"id": "pike"}], "boss": {"chance": 1}, "look": {"like": "sea", "shoal": "krill"}}]})"}};

    using testing::HasSubstr;
    EXPECT_THAT(review_mods(mode(), mod).without_effect,
                testing::IsSupersetOf({HasSubstr("species[carp]: bites in none of the waters"),
                                       HasSubstr("quests[perch]: is never drawn, since no catches can finish it"),
                                       HasSubstr("waters[tarn].boss: never comes, since no sturgeon bites"),
                                       HasSubstr("waters[tarn].look.like: is none of the stock entries lake,"),
                                       HasSubstr("waters[tarn].look.shoal: is no species")}));
}

}  // namespace
}  // namespace leyline::fishing
