#include <fmt/format.h>
#include <gmock/gmock.h>

#include "shared/modes/registry.hpp"

namespace leyline {
namespace {

// `count` copies of the entry, in each of which @ stands for letters of its own.
std::string many(int count, const std::string& entry) {
    std::string list;
    for (int i = 0; i < count; ++i) {
        std::string copy = entry;
        const std::string letters{static_cast<char>('a' + i / 676), static_cast<char>('a' + i / 26 % 26),
                                  static_cast<char>('a' + i % 26)};
        if (const std::size_t at = copy.find('@'); at != std::string::npos) copy.replace(at, 1, letters);
        list += (i > 0 ? "," : "") + copy;
    }
    return '[' + list + ']';
}

std::string verdict_on(std::string_view mode, const std::vector<ContentFile>& mods) {
    try {
        std::ignore = load_rules(mode_named(mode), mods);
    } catch (const ContentError& error) {
        return error.what();
    }
    return "accepted";
}

std::string goblin_wave(int thousands) {
    return R"("waves": [{"id": "1", "groups": )" +
           many(thousands, R"({"count": 1000, "enemy": "goblin", "pattern": "rush"})") + "}]";
}

// A83, T77
TEST(Limits, WhatIsPastThemIsRefusedWithItsFileAndField) {
    const std::string road = R"("maps": [{"id": "kings_road", )";
    const std::vector<std::array<std::string, 3>> cases{
        {"arcanum", goblin_wave(200), "waves[1].groups: must hold at most 5000 enemies, not 200000"},
        {"arcanum", road + goblin_wave(5) + R"(, "swells": [{"enemy": "goblin", "count": 1}]}])",
         "maps[kings_road].swells: must leave at most 5000 enemies in a wave, not 5005 in wave 1"},
        {"arcanum",
         road + goblin_wave(5) +
             R"(, "changes": [{"waves": [1], "group": {"count": 1, "enemy": "orc", "pattern": "rush"}}]}])",
         "maps[kings_road].changes: must leave at most 5000 enemies in a wave, not 5001 in wave 1"},
        {"arcanum", R"("towers": )" + many(8000, R"({"id": "@"})"),
         "towers: has 8000 entries, and no mode allows more than 1000"},
        {"tanabata", R"("enemies": )" + many(1000, R"({"id": "x@"})"), "enemies: has 1018 entries"},
        {"tanabata", R"("economy": {"merges": )" + many(21, "{}") + "}", "economy.merges: must have at most 20"},
        {"tanabata", R"("rounds": {"level_costs": )" + many(1001, "1") + "}", "rounds.level_costs: has 1001 entries"},
        {"fishing", R"("species": )" + many(8000, R"({"id": "@"})"), "species: has 8000 entries"},
        {"fishing", R"("quests": )" + many(900, R"({"id": "@", "species": ")" + std::string(2000, 'x') + "\"}"),
         "quests: makes the content "},
    };
    for (const auto& [mode, members, error] : cases) {
        EXPECT_THAT(verdict_on(mode, {{"mod.json", '{' + members + '}'}}), testing::StartsWith("mod.json: " + error));
    }
    EXPECT_EQ(verdict_on("arcanum", {{"mod.json", '{' + goblin_wave(5) + '}'}}), "accepted");
}

TEST(Limits, HoldForAllFilesTogether) {
    EXPECT_THAT(verdict_on("fishing", {{"a.json", R"({"lures": )" + many(600, R"({"id": "a@"})") + '}'},
                                       {"b.json", R"({"lures": )" + many(600, R"({"id": "b@"})") + '}'}}),
                testing::StartsWith("b.json: lures: has 12"));
}

}  // namespace
}  // namespace leyline
