#include "client/modes/arcanum/hud/tooltips.hpp"

#include "client/modes/arcanum/hud/enemy_tooltips.hpp"
#include "client/modes/arcanum/hud/run_wording.hpp"
#include "tests/client/modes/arcanum/fixture.hpp"

namespace leyline::arcanum::front {
namespace {

using testing::ElementsAre;
using Tips = BeforeBattle;

std::vector<std::string> lines_of(const Rows& rows) {
    std::vector<std::string> lines;
    for (const ui::Tooltip::Row& row : rows)
        lines.push_back(row.name.substr(row.name.find_first_not_of(' ')) + ": " + row.value);
    return lines;
}

// A27 A79
TEST_F(Tips, TheFormulaShowsEachFactorWithItsSource) {
    add_tower("chapel", kLeyPlot + Tile{1, 1});
    Tower& archer = add_tower("archer", kLeyPlot, 2);
    archer.runes[0] = rune("weight");

    const ui::Tooltip tip = tower_tip(words, view, archer);

    EXPECT_EQ(tip.text, "14 × 1.7 × 1.2 ÷ 0.84 = 34 a second");
    EXPECT_THAT(lines_of(tip.rows),
                testing::UnorderedElementsAre("Physical damage: 14", "Power: ×1.7", "· ley line: +20%",
                                              "· rune of Weight: +50%", "Blessing: ×1.2", "· Chapel of Light: +20%",
                                              "Cooldown: 0.84\u00a0s", "· rune of Weight: +20%", "Per second: 34",
                                              "Range: 4.4", "· ley line: +0.4"));
    EXPECT_THAT(tip.note, testing::HasSubstr("Weight. Power +50%. Cooldown +20%."));
}

// A27
TEST_F(Tips, APurchaseShowsBeforeAndAfter) {
    const Tower& archer = add_tower("archer", kPlainPlot);
    Tower upgraded = archer;
    upgraded.tier = 2;

    EXPECT_THAT(lines_of(tower_tip(words, view, upgraded, &archer).rows),
                ElementsAre("Physical damage: 8 → 14", "Power: ×1", "Cooldown: 0.8\u00a0s → 0.7\u00a0s",
                            "Per second: 10 → 20", "Range: 3.6 → 4"));
}

// A27
TEST_F(Tips, ARunesLineHasFinalNumbers) {
    Tower& archer = add_tower("archer", kPlainPlot);
    archer.runes[0] = rune("black_flame");

    EXPECT_THAT(tower_tip(words, view, archer).note, testing::HasSubstr("Black flame. Burns for 5.6 damage a second."));
}

TEST_F(Tips, ASkillListsOnlyWhatItChanges) {
    const Mastery& mastery = view.players[0].mastery;

    EXPECT_THAT(lines_of(skill_rows(words, *view.catalog, mastery, find_id(view.content().spells(), "fireball"), 1)),
                ElementsAre("Radius: 1.5 → 2"));
}

// A27
TEST_F(Tips, BurnCountsInTheDamageASecond) {
    Tower& archer = add_tower("archer", kPlainPlot);
    archer.runes[0] = rune("black_flame");
    EXPECT_EQ(tower_tip(words, view, archer).text, "8 × 1 ÷ 0.8 + 5.6 = 15.6 a second");
    EXPECT_THAT(lines_of(tower_summary(words, view, archer)), testing::Contains("Per second: 15.6"));
}

TEST_F(Tips, AnEnemyShowsItsHealthAndItsStatuses) {
    const EnemySeen enemy{
        .traits = {.kind = find_id(view.content().enemies(), "mirror_knight"), .wave = 1, .max_health = 200},
        .health = 150,
        .statuses = static_cast<std::uint32_t>(Status::Burning) + 2 * kChillBit,
        .barrier = 3,
        .ward = pb::DAMAGE_TYPE_FIRE + 1};
    const ui::Tooltip tip = enemy_tip(words, view, enemy);
    EXPECT_EQ(tip.text, "Barrier 3 · Burning · Chill 2 · Resists fire");
    EXPECT_EQ(lines_of(tip.rows).front(), "Health: 150 / 200");
}

// A110
TEST_F(Tips, AdviceNamesTheWorstLeakAndItsCure) {
    view.leaks = {{3, find_id(view.content().enemies(), "goblin"), 4, 4},
                  {7, find_id(view.content().enemies(), "harpy"), 16, 16}};
    const std::optional<Advice> advice = advise(view, Seat{});
    ASSERT_TRUE(advice);
    EXPECT_THAT(advice_text(words, advice.value_or(Advice{})),
                testing::AllOf(testing::StartsWith("Harpy did the most harm: 16, above all in wave 7.\nIt flies."),
                               testing::HasSubstr("gold left")));
}

// A111
TEST_F(Tips, RulesAreToldFromTheirFigures) {
    pb::RuleChanges rules;
    rules.set_no_walls(true);
    rules.set_enemy_speed(1.25);
    rules.set_income(0);
    EXPECT_EQ(rules_text(words, rules), "No walls.\nEnemies’ speed +25%.\nKills and waves pay nothing.");
}

}  // namespace
}  // namespace leyline::arcanum::front
