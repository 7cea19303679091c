#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "shared/match/bot_match.hpp"
#include "shared/modes/registry.hpp"

namespace leyline {
namespace {

std::string removal_of(std::string_view list, const std::vector<std::string>& ids) {
    nlohmann::json entries = nlohmann::json::array();
    for (const std::string& id : ids) entries.push_back({{"id", id}, {"remove", true}});
    return nlohmann::json{{list, entries}}.dump();
}

// For each of the stock lists with ids: each entry alone, and all of them.
std::vector<std::string> all_removals(const Mode& mode) {
    std::vector<std::string> mods;
    for (const EmbeddedFile& file : mode.stock_content()) {
        const auto stock = nlohmann::json::parse(file.text, nullptr, true, true);
        for (const auto& [list, entries] : stock.items()) {
            if (!entries.is_array()) continue;
            std::vector<std::string> ids;
            for (const auto& entry : entries) mods.push_back(removal_of(list, {ids.emplace_back(entry["id"])}));
            mods.push_back(removal_of(list, ids));
        }
    }
    return mods;
}

class Removal : public testing::TestWithParam<const char*> {};

TEST_P(Removal, OfAnyEntryIsRefusedInTheModsNameOrLeavesAGameThatTheBotPlays) {
    const Mode& mode = mode_named(GetParam());
    int played = 0;
    int refused = 0;
    for (const std::string& mod : all_removals(mode)) {
        SCOPED_TRACE(mod);
        try {
            const auto rules = load_rules(mode, std::array{ContentFile{"mod.json", mod}});
            BotMatch game{*rules, {}, ""};
            for (int snapshot = 0; snapshot < 1500 && !game.finished(); ++snapshot) game.advance();
            EXPECT_GT(game.match().pace().tick, Ticks{600});
            ++played;
        } catch (const ContentError& error) {
            EXPECT_THAT(error.what(), testing::HasSubstr("mod.json"));
            EXPECT_NE(error.field(), "");
            ++refused;
        }
    }
    EXPECT_GT(played, 10);
    EXPECT_GT(refused, 3);
}

INSTANTIATE_TEST_SUITE_P(Modes, Removal, testing::Values("arcanum", "tanabata", "fishing"),
                         [](const auto& mode) { return std::string{mode.param}; });

TEST(DanglingReference, NamesItsOwnFileAndFieldAndTheFileThatRemoves) {
    const std::array mods{ContentFile{"mod.json", removal_of("enemies", {"goblin"})}};
    EXPECT_THAT([&] { std::ignore = load_rules(mode_named("arcanum"), mods); },
                testing::ThrowsMessage<ContentError>(testing::StrEq(
                    "stock arcanum/enemies.json: enemies[lich_king].ability.enemy: there is no enemy \"goblin\" "
                    "(mod.json removes enemies[goblin])")));
}

}  // namespace
}  // namespace leyline
