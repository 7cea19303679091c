#include "shared/content/content.hpp"

#include <gmock/gmock.h>

#include "leyline/v1/arcanum/content.pb.h"

namespace leyline {
namespace {

using testing::HasSubstr;

class ContentReading : public testing::Test {
protected:
    ContentReading() {
        reader.merge({"stock.json", R"({"economy": {"starting_gold": 250, "wave_gold": 20}, "towers": [
            {"id": "archer", "damage_type": "physical", "tiers": [{"cost": 50}, {"cost": 75}]},
            {"id": "pyromancer", "damage_type": "fire", "tiers": [{"cost": 80}]}]})"});
    }

    std::string complaint_about(const std::string& text) {
        try {
            reader.merge({"mod.json", text});
        } catch (const ContentError& error) {
            return error.what();
        }
        return "accepted";
    }

    v1::arcanum::Content content;
    ContentReader reader{content};
};

TEST_F(ContentReading, AModChangesOnlyWhatItNames) {
    reader.merge({"mod.json", R"({"economy": {"wave_gold": 0}, "towers": [
        {"id": "cannon"}, {"id": "archer", "tiers": [{"cost": 1}]}]})"});

    EXPECT_EQ(content.economy().starting_gold(), 250U);
    EXPECT_EQ(content.economy().wave_gold(), 0U);
    ASSERT_EQ(content.towers_size(), 3);
    ASSERT_EQ(content.towers(0).tiers_size(), 1);
    EXPECT_EQ(content.towers(0).tiers(0).cost(), 1U);
    EXPECT_EQ(content.towers(1).damage_type(), v1::arcanum::DAMAGE_TYPE_FIRE);
    EXPECT_EQ(content.towers(2).id(), "cannon");
}

TEST_F(ContentReading, TakesFilesAsEditorsSaveThem) {
    reader.merge({"mod.json", "\xEF\xBB\xBF// mine\r\n{\"economy\": {\"wave_gold\": 7.0}}\r\n\r\n"});
    EXPECT_EQ(content.economy().wave_gold(), 7U);
}

TEST_F(ContentReading, EachMistakeNamesTheFileTheFieldAndTheCause) {
    const std::map<std::string, std::string> complaints{
        {R"({"economy": {"gold": 1}})", "mod.json: economy.gold: is not a known key; try starting_gold"},
        {R"({"economy": {"wave_gold": "20"}})", "mod.json: economy.wave_gold: must be a whole number, not \"20\""},
        {R"({"economy": {"wave_gold": 1.5}})", "economy.wave_gold: must be a whole number"},
        {R"({"economy": {"wave_gold": -1}})", "economy.wave_gold: must be from 0 to 4294967295"},
        {R"({"economy": {"wave_gold": 1, "wave_gold": 2}})", "mod.json: wave_gold: appears twice"},
        {R"({"towers": [{"id": "archer", "tiers": [{"range": null}]}]})",
         "towers[archer].tiers[0].range: must be a number"},
        {R"({"towers": [{"id": "archer", "damage_type": 7}]})", "must be one of physical, fire"},
        {R"({"towers": [{"role": "shot"}]})", "towers[0]: needs a string id"},
        {R"({"towers": [{"id": "a"}, {"id": "a"}]})", "towers[1]: repeats the id a"},
        {R"({"field": {"line_power": NaN}})", "mod.json: parse error at line 1, column 26"},
        {R"({"field": {"line_power": 1e999}})", "number overflow"},
        {"{\"field\": {},\n}", "comma after the last entry"},
        {"[]", "must be an object"},
        {std::string(10'000, '['), "nested too deeply"},
    };
    for (const auto& [text, complaint] : complaints) EXPECT_THAT(complaint_about(text), HasSubstr(complaint));
    // The JSON library's words for this depend on its version.
    EXPECT_THAT(complaint_about(""), testing::AnyOf(HasSubstr("unexpected end of input"), HasSubstr("empty input")));
}

TEST_F(ContentReading, AFailedCheckIsLaidToTheFileThatSetTheField) {
    reader.merge({"mod.json", R"({"towers": [{"id": "archer", "tiers": [{"cost": 0}]}]})"});

    EXPECT_STREQ(reader.with_file({"towers[archer].tiers[0].range", "is missing"}).what(),
                 "mod.json: towers[archer].tiers[0].range: is missing");
    EXPECT_THAT(reader.with_file({"towers[pyromancer].tiers", "too few"}).what(), HasSubstr("stock.json"));
}

TEST_F(ContentReading, AnEntryIsRemovedOnlyWhenAFileSaysSoAndMayComeBackAfresh) {
    reader.merge({"a.json", R"({"towers": [{"id": "cannon"}, {"id": "pyromancer", "remove": false}]})"});
    reader.merge({"b.json", R"({"towers": [{"id": "archer", "remove": true}, {"id": "never", "remove": true}]})"});
    ASSERT_EQ(content.towers_size(), 2);
    EXPECT_EQ(content.towers(0).id(), "pyromancer");
    EXPECT_EQ(content.towers(1).id(), "cannon");

    reader.merge({"c.json", R"({"towers": [{"id": "archer"}]})"});
    EXPECT_EQ(content.towers(2).ShortDebugString(), R"(id: "archer")");
    EXPECT_EQ(complaint_about(R"({"towers": [{"id": "archer", "remove": "yes"}]})"),
              R"(mod.json: towers[archer].remove: must be true or false, not "yes")");
    EXPECT_THAT(complaint_about(R"({"towers": [{"id": "archer", "remove": true, "role": "shot"}]})"),
                HasSubstr("towers[archer]: is removed, so it can have no keys but"));
    EXPECT_THAT(complaint_about(R"({"economy": {"remove": true}})"), HasSubstr("economy.remove: is not a known key"));
}

}  // namespace
}  // namespace leyline
