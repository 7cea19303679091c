#include "shared/modes/fishing/mode.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

std::shared_ptr<const Rules> with_mod(const std::string& json) {
    return load_rules(mode(), std::vector<ContentFile>{{"mod.json", json}});
}

TEST(Content, AModAddsAFishThatCanBeCaught) {
    const auto rules = with_mod(R"({"species": [{"id": "tench", "strength": 0.3, "kg": {"low": 0.3, "high": 0.4},
                                                 "day_weight": 5, "coins_per_kg": 20}]})");
    Lake lake{{.scenario = "tench/glass", .content = content_of(*rules)}};

    EXPECT_EQ(lake.land("").species(), "tench");
}

TEST(Content, AMistakeIsReportedWithItsFileAndField) {
    const std::map<std::string, std::string> field_of_mod{
        {R"({"rods": [{"id": "glass", "line": 0}]})", "rods[glass].line"},
        {R"({"rods": [{"id": "grandpa", "price": 5}]})", "rods"},
        {R"({"rods": [{"id": "Mk2"}]})", "rods[Mk2].id"},
        {R"({"lures": [{"id": "glass", "cast": 1, "bite": 1}]})", "lures[glass].id"},
        {R"({"species": [{"id": "pike", "kg": {"low": 99}}]})", "species[pike].kg"},
        {R"({"species": [{"id": "pike", "strength": -1}]})", "species[pike].strength"},
        {R"({"pricing": {"shiny_chance": 3}})", "pricing.shiny_chance"},
        {R"({"boss": {"species": "kraken"}})", "boss.species"},
        {R"({"default_tuning": "arcade"})", "default_tuning"},
        {R"({"quests": [{"id": "new", "measure": "coins", "goal": 1}]})", "quests[new].period"},
        {R"({"quests": [{"id": "perch", "species": "shark"}]})", "quests[perch].species"},
        {R"({"casting": {"full_charge_seconds": 0}})", "casting.full_charge_seconds"},
    };
    for (const auto& [mod, field] : field_of_mod) {
        EXPECT_THAT([&json = mod] { with_mod(json); },
                    testing::ThrowsMessage<ContentError>(testing::StartsWith("mod.json: " + field + ": ")));
    }
}

}  // namespace
}  // namespace leyline::fishing
