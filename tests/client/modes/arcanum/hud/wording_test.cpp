#include <fmt/format.h>

#include "client/modes/arcanum/hud/enemy_tooltips.hpp"
#include "client/modes/arcanum/hud/lessons.hpp"
#include "client/modes/arcanum/hud/run_wording.hpp"
#include "client/modes/arcanum/hud/rune_wording.hpp"
#include "client/modes/arcanum/screens/story.hpp"
#include "shared/match/rejection.hpp"
#include "tests/client/modes/arcanum/fixture.hpp"

namespace leyline::arcanum::front {
namespace {

class EachLanguage : public BeforeBattle, public testing::WithParamInterface<const char*> {
public:
    EachLanguage() { dictionary.set_language(GetParam()); }

    void expect_entry(const std::string& key) const { EXPECT_TRUE(words.has(key)) << key; }

    template <typename Entries>
    void expect_entries(const Entries& entries, std::string_view group, bool described) const {
        for (const auto& entry : entries) {
            expect_entry(fmt::format("{}.{}.name", group, entry.id()));
            if (described) expect_entry(fmt::format("{}.{}.about", group, entry.id()));
        }
    }

    std::shared_ptr<const Catalog> stock = catalog_of(*load_rules(mode()));
    const pb::Content& content = stock->content();
};

INSTANTIATE_TEST_SUITE_P(Arcanum, EachLanguage, testing::Values("en", "ru"),
                         [](const auto& language) { return language.param; });

// A57
TEST_P(EachLanguage, NamesAllStockContent) {
    expect_entries(content.towers(), "tower", true);
    expect_entries(content.runes(), "rune", true);
    expect_entries(content.enemies(), "enemy", true);
    expect_entries(content.spells(), "spell", true);
    expect_entries(content.maps(), "map", true);
    expect_entries(content.heroes(), "hero", true);
    expect_entries(content.boons(), "boon", true);
    expect_entries(content.modifiers(), "modifier", false);
    expect_entries(content.achievements(), "achievement", false);
    for (const pb::TowerKind& tower : content.towers()) expect_entries(tower.specialisations(), "specialisation", true);
    for (const pb::Map& map : content.maps()) {
        expect_entries(map.challenges(), "challenge", true);
        expect_entries(map.events(), "event", true);
        expect_entries(map.devices(), "device", true);
    }
    expect_entries(content.synergies(), "synergy", false);
    expect_entries(content.affixes(), "affix", false);
    expect_entries(content.difficulties(), "difficulty", false);
    for (const pb::Spell& spell : content.spells()) {
        for (int rank = 1; rank <= spell.skills_size(); ++rank)
            expect_entry(fmt::format("skill.{}.{}", spell.id(), rank));
    }
    for (int type = 0; type < pb::DamageType_ARRAYSIZE; ++type)
        expect_entry("damage." + short_name(pb::DamageType(type)));
    for (int kind = 1; kind < pb::AbilityKind_ARRAYSIZE; ++kind)
        expect_entry("ability." + short_name(pb::AbilityKind(kind)));
    for (const Lesson::Step& step : first_lesson().steps) expect_entry(fmt::format("lesson.{}.about", step.key));
    for (const Story* story : stories_of(content)) {
        for (const std::string_view slide : story->pages()) expect_entry(fmt::format("slide.{}", slide));
    }
}

// A110 A111 A117
TEST_P(EachLanguage, TellsOfEveryTraitRuleGainAndPieceOfAdvice) {
    for (int index = 0; index < pb::RuleChanges::descriptor()->field_count(); ++index)
        expect_entry("rule." + std::string{pb::RuleChanges::descriptor()->field(index)->name()});
    for (int kind = 1; kind < pb::GainKind_ARRAYSIZE; ++kind) expect_entry("gain." + short_name(pb::GainKind(kind)));
    std::string text;
    for (const pb::EnemyKind& enemy : content.enemies()) text += traits_text(words, enemy);
    for (const pb::Boon& boon : content.boons()) text += boon_effects(words, content, boon);
    for (int trait = 0; trait <= static_cast<int>(Threatening::Numerous); ++trait)
        text += advice_text(words, {.enemy = &content.enemies(0), .trait = static_cast<Threatening>(trait)});
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("{")));
    EXPECT_THAT(dictionary.missing(), testing::IsEmpty());
}

// A56
TEST_P(EachLanguage, SaysWhyForEveryRefusal) {
    for (int refusal = 1; refusal < pb::Refusal_ARRAYSIZE; ++refusal) {
        const std::string name = refuse(pb::Refusal(refusal)).name();
        EXPECT_TRUE(dictionary.has("rejection." + name)) << name;
    }
}

// A49
TEST_P(EachLanguage, ExplainsEveryRuneAndSynergy) {
    const auto is_finished_text = testing::AllOf(testing::EndsWith("."), testing::Not(testing::HasSubstr("{")));
    for (const Bearer bearer : {Bearer::Attacker, Bearer::Pulse}) {
        for (const pb::Rune& rune : content.runes()) {
            const std::string primary = rune_effects(words, content, rune, bearer, 0);
            EXPECT_THAT(primary, is_finished_text) << rune.id();
            EXPECT_NE(primary, rune_effects(words, content, rune, bearer, 1)) << rune.id();
        }
        for (const pb::Synergy& synergy : content.synergies()) {
            EXPECT_THAT(synergy_effects(words, content, synergy, bearer), is_finished_text) << synergy.id();
        }
    }
}

// A sentence is found by its stat, so one that is missing would silently leave an effect untold.
TEST_P(EachLanguage, TellsOfEveryStat) {
    std::string effects;
    for (const auto& [key, text] : ui::read_entries(test::asset_folder() / "locales" / GetParam())) {
        if (key.starts_with("arcanum.effect.")) effects += fmt::format("{}: {}\n", key, text);
    }
    for (int stat = 1; stat < pb::Stat_ARRAYSIZE; ++stat) {
        if (stat == pb::STAT_LINE_WIDTH) continue;  // seen on the field, and of no use as a number
        EXPECT_THAT(effects, testing::ContainsRegex("[.{]" + short_name(pb::Stat(stat)) + "[:,}]"));
    }
}

TEST_F(BeforeBattle, AModsRuneIsNamedAfterItsIdAndExplainedByItsStats) {
    EXPECT_EQ(words.name("rune", "black_flame"), "Black flame");
    EXPECT_EQ(words.about("rune", "black_flame"), "");
    EXPECT_EQ(rune_effects(words, view.content(), *rune("black_flame"), Bearer::Attacker, 0),
              "Burns for 70% damage a second.");
}

// A50
TEST(Stories, EachIsToldOnceWhenItIsEarned) {
    pb::Progress progress;
    EXPECT_EQ(untold_story(stock_content(), progress)->id(), "opening");
    progress.add_stories("opening");
    pb::Record& record = *progress.add_records();
    record.set_map("millers_ford");
    EXPECT_EQ(untold_story(stock_content(), progress), nullptr);

    record.set_stars(1);
    EXPECT_EQ(untold_story(stock_content(), progress)->id(), "woods");
    progress.add_stories("woods");
    EXPECT_EQ(untold_story(stock_content(), progress), nullptr);
}

}  // namespace
}  // namespace leyline::arcanum::front
