#include <gmock/gmock.h>

#include "shared/match/content_review.hpp"
#include "shared/modes/registry.hpp"

namespace leyline {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// The files are a.json, b.json and so on.
ContentReview review_of(std::string_view mode, const std::vector<std::string>& texts) {
    std::vector<ContentFile> files;
    files.reserve(texts.size());
    for (const std::string& text : texts)
        files.push_back({static_cast<char>('a' + files.size()) + std::string{".json"}, text});
    std::ignore = load_rules(mode_named(mode), files);
    return review_mods(mode_named(mode), files);
}

TEST(Review, SaysWhatIsAddedChangedAndRemoved) {
    const ContentReview review = review_of("arcanum", {R"({"towers": [{"id": "archer", "damage_type": "fire"},
        {"id": "chapel", "remove": true}], "affixes": [{"id": "slow", "speed": -0.5, "armour": 0}]})"});
    EXPECT_THAT(review.changes, ElementsAre(R"(changes towers[archer].damage_type from "physical" to "fire")",
                                            "removes towers[chapel]", "adds affixes[slow]"));
    EXPECT_THAT(review.without_effect, IsEmpty());
}

TEST(Review, AListThatLeavesEntriesOutKeepsThemAndSaysHowToRemoveOne) {
    for (const char* mod : {R"({"towers": []})", R"({"towers": [{"id": "archer", "role": "shot"}]})"}) {
        const ContentReview review = review_of("arcanum", {mod});
        EXPECT_THAT(review.changes, IsEmpty());
        EXPECT_THAT(review.without_effect, ElementsAre("a.json: the whole file changes nothing",
                                                       AllOf(HasSubstr("a.json: towers: "), HasSubstr("chapel"),
                                                             HasSubstr(R"("remove": true)"))));
    }
}

TEST(Review, NamesWhatRepeatsIsOverriddenOrIsNotThereToRemove) {
    const ContentReview review =
        review_of("arcanum", {R"({"economy": {"wave_gold": 777}, "towers": [{"id": "chapel", "damage_type": "ice"},
                        {"id": "archer", "role": "shot", "damage_type": "ice"}, {"id": "cannon", "remove": true}]})",
                              R"({"economy": {"wave_gold": 778}, "towers": [{"id": "chapel", "remove": true}]})"});
    EXPECT_THAT(review.without_effect, ElementsAre("a.json: towers[archer].role: is the same as before",
                                                   "a.json: towers[cannon]: is not there to remove",
                                                   "a.json: towers[chapel].damage_type: is removed by b.json",
                                                   "a.json: economy.wave_gold: is set again by b.json"));
}

TEST(Review, NamesWhatCanNeverComeIntoPlay) {
    const std::vector<std::array<std::string, 3>> cases{
        {"arcanum",
         R"({"maps": [{"id": "kings_road", "changes": [
                 {"waves": [1, 3], "replaces": "orc", "group": {"count": 6, "enemy": "troll", "pattern": "stream"}}]}]})",
         "maps[kings_road].changes[0].replaces: there is no orc to replace in wave 1"},
        {"arcanum", R"({"enemies": [{"id": "gremlin", "health": 5, "speed": 1}]})",
         "enemies[gremlin]: is in no wave, and nothing summons it"},
        {"arcanum", R"({"maps": [{"id": "kings_road", "swells": [{"enemy": "lich_king", "count": 1}]}]})",
         "maps[kings_road].swells[0].enemy: no wave of this map has a group of lich_king"},
        {"arcanum", R"({"maps": [{"id": "kings_road", "gates_open_wave": 3}]})",
         "maps[kings_road].gates_open_wave: the map has no gate (+)"},
        {"arcanum", R"({"maps": [{"id": "bare", "health": 1, "rows": ["############", "............", "............",
             "S==========C", "............", "............", "............", "############"]}]})",
         "maps[bare].rows: the map has no plot (o)"},
        {"tanabata", R"({"enemies": [{"id": "imp", "health": 5, "speed": 1}]})", "enemies[imp]: is in no wave"},
        {"tanabata", R"({"maps": [{"id": "standard", "deals": [{"waves": [900], "towers": ["any"]}]}]})",
         "maps[standard].deals[0].waves: names no wave of this map"},
        {"fishing", R"({"species": [{"id": "rudd", "kg": {"low": 1, "high": 2}}]})",
         "species[rudd]: never bites, having neither a day_weight nor a night_weight"},
    };
    for (const auto& [mode, mod, line] : cases) {
        EXPECT_THAT(review_of(mode, {mod}).without_effect, Contains("a.json: " + line));
    }
}

TEST(Review, TheStockFilesChangeNothing) {
    for (const Mode* mode : all_modes()) {
        std::vector<std::string> texts;
        for (const EmbeddedFile& file : mode->stock_content()) texts.emplace_back(file.text);
        const ContentReview review = review_of(mode->id(), texts);
        EXPECT_THAT(review.changes, IsEmpty());
        EXPECT_THAT(review.without_effect,
                    AllOf(testing::SizeIs(texts.size()), testing::Each(HasSubstr("the whole file changes nothing"))));
    }
}

}  // namespace
}  // namespace leyline
