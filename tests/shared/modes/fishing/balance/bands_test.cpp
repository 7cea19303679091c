#include <fmt/format.h>

#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

// Unlike the other tests, these play the stock content: they are what tuning must keep true.
namespace leyline::fishing {
namespace {

constexpr std::size_t kRuns = 2000;
constexpr Seed kSeed{2027};

const Rules& stock_rules() {
    static const auto rules = load_rules(mode());
    return *rules;
}

// What `leyline-sim play` prints.
Figures played(const std::string& scenario, const std::string& tuning, const std::string& bot) {
    PlayRequest request{.bot = bot, .runs = kRuns, .seed = kSeed};
    request.options.set_scenario(scenario);
    request.options.set_tuning(tuning);
    return stock_rules().play(request, run_in_order).figures;
}

// A catch % with the median seconds of catches, which is 0 where the table gives none.
struct Cell {
    double percent = 0;
    double seconds = 0;
    double seconds_tolerance = 0.1;
};

void expect_cell(Figures& figures, const Cell& expected) {
    EXPECT_NEAR(100 * figures["catch_rate"], expected.percent, 5);
    if (expected.seconds == 0) return;
    EXPECT_NEAR(figures["median_catch_seconds"], expected.seconds, expected.seconds * expected.seconds_tolerance);
}

struct ClassicRow {
    std::string scenario;
    double smart_original = 0;
    Cell smart;
    double hold_original = 0;
    Cell hold;
    double passive_seconds = 0;
};

void PrintTo(const ClassicRow& row, std::ostream* out) { *out << row.scenario; }

class ClassicTable : public testing::TestWithParam<ClassicRow> {};

// F47, F49
TEST_P(ClassicTable, Holds) {
    const ClassicRow& row = GetParam();
    Figures smart = played(row.scenario, "classic", "smart");
    Figures hold = played(row.scenario, "classic", "hold");
    Figures passive = played(row.scenario, "classic", "passive");

    expect_cell(smart, row.smart);
    expect_cell(hold, row.hold);
    EXPECT_NEAR(100 * smart["catch_rate"], row.smart_original, 10);
    EXPECT_NEAR(100 * hold["catch_rate"], row.hold_original, 10);
    EXPECT_EQ(smart["snap_rate"], 0);
    EXPECT_EQ(hold["lost_rate"], 0);
    EXPECT_EQ(passive["lost_rate"], 1);
    EXPECT_NEAR(passive["median_fight_seconds"], row.passive_seconds, row.passive_seconds / 10);
}

INSTANTIATE_TEST_SUITE_P(Acceptance, ClassicTable,
                         testing::ValuesIn(std::vector<ClassicRow>{
                             {"crucian/grandpa", 98, {98, 12.8}, 100, {100, 2.9}, 6.0},
                             {"perch/grandpa", 85, {91, 12.9}, 100, {99, 3.0}, 5.3},
                             {"bream/glass", 92, {92, 13.9}, 100, {100, 3.1}, 5.5},
                             {"catfish/carbon", 66, {69, 21.9}, 79, {79, 4.6}, 5.7},
                             {"catfish/glass", 39, {41, 20.7}, 39, {41, 3.8}, 3.8},
                             {"boss/titan", 59.5, {60, 49.1}, 62, {62, 18.0}, 6.9},
                             {"boss/titan4+spinner4", 43.5, {44, 55.5}, 77.3, {76, 24.8}, 7.3},
                             {"boss/carbon", 0, {1}, 40, {42, 14.2}, 4.7},
                         }));

// F49
TEST(Acceptance, ByDayATenthToAThirdOfRollsAreEmpty) {
    const pb::Content& content = content_of(stock_rules());
    for (const double distance : {0.05, content.casting().greatest_distance()}) {
        EXPECT_NEAR(1 - bite_chance(content, {{distance}, false}, false), 0.225, 0.125);
    }
}

class StandardTable : public testing::TestWithParam<std::pair<const char*, std::size_t>> {};

// F35, F48, F50, F70, F74, F81
TEST_P(StandardTable, HoldsItsBands) {
    const auto& [table, seeds] = GetParam();
    const BalanceReport report = stock_rules().balance({.tables = {table}, .seeds = seeds}, run_in_order);
    EXPECT_THAT(report.missed, testing::IsEmpty()) << report.tables;
}

INSTANTIATE_TEST_SUITE_P(
    Acceptance, StandardTable,
    testing::ValuesIn(std::vector<StandardTable::ParamType>{
        {"waters", 150}, {"best", 100}, {"answers", 60}, {"tackle", 40}, {"coins", 1}, {"pace", 3}}),
    [](const auto& row) { return row.param.first; });

// F74
TEST(Acceptance, OfEveryBehaviourASmallFishTakesEightToFifteenSecondsAndABigOneLongerAndBothEndTired) {
    for (const pb::Behaviour& behaviour : stock_content().behaviours()) {
        SCOPED_TRACE(behaviour.id());
        const auto fights = [&](const std::string& species, const std::string& rod) {
            const Trial trial{
                .scenario = fmt::format("{}:{}/{}", species, behaviour.id(), rod), .runs = 40, .seed = kSeed};
            return run_trial(stock_content(), trial, run_in_order);
        };
        const TrialResults small = fights("perch", "grandpa");
        const TrialResults big = fights("catfish", "titan");
        EXPECT_NEAR(small.median_catch.count(), 11.5, 3.5);
        EXPECT_GT(big.median_catch.count(), 15);
        EXPECT_GT(std::min(small.tired_rate, big.tired_rate), 0.75);
    }
}

// F50
TEST(Acceptance, BalanceNamesTheBandsThatAHookThatNeverSlipsMisses) {
    const ContentFile mod{
        "hook.json", R"({"rods": [{"id": "carbon", "traits": {"hook_hold": 10, "strength": 10, "toughness": 10}}]})"};
    EXPECT_THAT(load_rules(mode(), {&mod, 1})->balance({.tables = {"waters"}, .seeds = 20}, run_in_order).missed,
                testing::Contains(testing::StartsWith("F50: hold's catch rate (lake, big) is ")));
}

// F50
TEST(Acceptance, BalanceMeasuresContentWithoutBehavioursOrRequests) {
    EXPECT_THAT(mode().bind(book())->balance({.seeds = 1}, run_in_order).tables, testing::HasSubstr("| middling |"));
}

TEST(Acceptance, BalancePrintsTheTablesThatWereAskedFor) {
    const std::string tables = stock_rules().balance({.tables = {"classic", "best"}, .seeds = 2}, run_in_order).tables;

    EXPECT_THAT(tables, testing::AllOf(testing::HasSubstr("| boss/titan |"), testing::HasSubstr("| reef | expert |"),
                                       testing::Not(testing::HasSubstr("career"))));
    EXPECT_THROW((void)stock_rules().balance({.tables = {"waves"}}, run_in_order), std::invalid_argument);
}

}  // namespace
}  // namespace leyline::fishing
