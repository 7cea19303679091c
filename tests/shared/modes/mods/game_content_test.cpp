#include "shared/modes/game_content.hpp"

#include <gmock/gmock.h>

#include "shared/match/content_review.hpp"

namespace leyline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::shared_ptr<const Pack> pack_of(const std::string& id, PackFiles files, std::vector<std::string> required = {}) {
    files["pack.json"] = to_json_text({.id = id, .required = std::move(required)});
    return std::make_shared<const Pack>(read_zipped_pack(to_zip(files), id + ".zip", all_mode_ids()));
}

PackFiles starting_gold(int gold) {
    return {{"arcanum/a.json", R"({"economy": {"starting_gold": )" + std::to_string(gold) + "}}"}};
}

std::vector<std::string> changes_under(const Packs& packs) {
    return review_mods(mode_named("arcanum"), rule_files(in_load_order(packs), "arcanum")).changes;
}

TEST(GameContent, ALaterPackOverridesAnEarlierButEachFollowsWhatItRequires) {
    EXPECT_THAT(changes_under({pack_of("a", starting_gold(701)), pack_of("b", starting_gold(702))}),
                ElementsAre(HasSubstr("to 702")));
    EXPECT_THAT(changes_under({pack_of("a", starting_gold(701), {"b"}), pack_of("b", starting_gold(702))}),
                ElementsAre(HasSubstr("to 701")));
    EXPECT_EQ(in_load_order({pack_of("a", {}, {"b"}), pack_of("b", {}, {"a"})}).size(), 2U);
}

TEST(GameContent, AMissingRequirementOrARepeatedIdIsNamed) {
    EXPECT_THAT([] { return load_game_content({pack_of("a", {}, {"base"})}); },
                testing::ThrowsMessage<ContentError>(R"(a.zip/pack.json: requires: the pack "base" is not loaded)"));
    EXPECT_THAT([] { return load_game_content({pack_of("a", {}), pack_of("a", {})}); },
                testing::ThrowsMessage<ContentError>(HasSubstr("id: is also the id of a.zip")));
}

TEST(GameContent, PicturesThatZipWellAreStillLimitedAcrossPacks) {
    auto large = std::make_shared<Pack>(*pack_of("a", {{"locales/de.json", "{}"}}));
    large->manifest.id.clear();
    for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"}) large->pictures[name].size = {2048, 2048};
    const auto copies = [&large](std::size_t count) {
        Packs packs;
        while (packs.size() < count) packs.push_back(std::make_shared<const Pack>(*large));
        return packs;
    };
    EXPECT_EQ(load_game_content(copies(3)).media.size(), 3U);
    EXPECT_THAT([&] { return load_game_content(copies(4)); },
                testing::ThrowsMessage<ContentError>(HasSubstr("all packs past their limit")));
}

TEST(GameContent, OnlyNewMapsLeaveAModeAsStockAndNotItsDaily) {
    const auto plays_as_stock = [](const char* rules, const char* mode, bool daily) {
        v1::MatchOptions options;
        options.set_mode(mode);
        options.set_daily(daily);
        return load_game_content({pack_of("a", {{"arcanum/a.json", rules}})}).plays_as_stock(options);
    };
    const char* new_enemy = R"({"enemies": [{"id": "gremlin", "health": 5, "speed": 1}]})";
    EXPECT_TRUE(plays_as_stock(new_enemy, "arcanum", false));
    EXPECT_FALSE(plays_as_stock(new_enemy, "arcanum", true));
    EXPECT_TRUE(plays_as_stock("{}", "arcanum", true));
    for (const char* rules :
         {R"({"enemies": [{"id": "orc", "health": 1}]})", R"({"economy": {"starting_gold": 9000}})",
          R"({"towers": [{"id": "chapel", "remove": true}]})", R"({"affixes": [{"id": "slow", "speed": -0.5}]})"}) {
        EXPECT_FALSE(plays_as_stock(rules, "arcanum", false)) << rules;
        EXPECT_TRUE(plays_as_stock(rules, "tanabata", false)) << rules;
    }
}

}  // namespace
}  // namespace leyline
