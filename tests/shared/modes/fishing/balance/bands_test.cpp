#include "shared/modes/fishing/balance/career.hpp"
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

struct Band {
    double least = 0;
    double most = 0;
    Cell expected;
};

struct StandardRow {
    std::string scenario;
    Band expert;
    Band smart;
    Band hold;
};

void PrintTo(const StandardRow& row, std::ostream* out) { *out << row.scenario; }

double percent_within(const std::string& scenario, const std::string& bot, const Band& band) {
    SCOPED_TRACE(bot);
    Figures figures = played(scenario, "standard", bot);
    const double percent = 100 * figures["catch_rate"];
    EXPECT_GE(percent, band.least);
    EXPECT_LE(percent, band.most);
    expect_cell(figures, band.expected);
    return percent;
}

class StandardTable : public testing::TestWithParam<StandardRow> {};

// F48, F50
TEST_P(StandardTable, Holds) {
    const StandardRow& row = GetParam();
    const double expert = percent_within(row.scenario, "expert", row.expert);
    const double smart = percent_within(row.scenario, "smart", row.smart);
    const double hold = percent_within(row.scenario, "hold", row.hold);
    if (row.scenario.starts_with("catfish") || row.scenario.starts_with("boss")) {
        EXPECT_GE(expert, smart + 5);
        EXPECT_GE(smart, hold - 1);
    }

    Figures passive = played(row.scenario, "standard", "passive");
    EXPECT_EQ(passive["lost_rate"], 1);
    EXPECT_NEAR(passive["median_fight_seconds"], 7, 4);

    const Trial lagged{row.scenario, "standard", Style::Expert, 250ms, kRuns, kSeed};
    EXPECT_GE(100 * run_trial(content_of(stock_rules()), lagged, run_in_order).catch_rate, expert - 8);
}

INSTANTIATE_TEST_SUITE_P(
    Acceptance, StandardTable,
    testing::ValuesIn(std::vector<StandardRow>{
        {"crucian/grandpa", {97, 100, {100, 3.0}}, {90, 100, {97, 14.3}}, {97, 100, {100, 3.0}}},
        {"perch/grandpa", {97, 100, {100, 3.0}}, {80, 95, {88, 14.5}}, {80, 95, {90, 2.9}}},
        {"bream/glass", {97, 100, {100, 3.2}}, {80, 95, {90, 15.7}}, {90, 100, {96, 3.1}}},
        {"catfish/carbon", {90, 100, {97, 9.5, 0.2}}, {50, 80, {69, 22.3}}, {35, 50, {43, 3.7}}},
        {"catfish/glass", {44, 58, {50, 7.7}}, {30, 44, {38, 21.0}}, {10, 25, {18, 3.5}}},
        {"boss/titan", {95, 100, {100, 39.8}}, {30, 70, {60, 58.1}}, {15, 30, {24, 13.2}}},
        {"boss/titan4+spinner4", {95, 100, {100, 46.8}}, {30, 70, {49, 65.2}}, {8, 22, {15, 16.4}}},
        {"boss/carbon", {40, 55, {47, 27.5}}, {0, 3, {0}}, {0, 3, {0}}},
    }));

// F35
TEST(Acceptance, TheTitanTakesAnExpertUnderTwoHours) {
    const std::vector<Milestone> milestones = play_careers(content_of(stock_rules()), 30, kSeed, run_in_order);

    ASSERT_EQ(milestones.back().name, "titan");
    EXPECT_GE(milestones.back().median_time, 85min);
    EXPECT_LE(milestones.back().median_time, 120min);
}

// F50
TEST(Acceptance, BalanceNamesTheBandsThatAnUnbreakableLineMisses) {
    const ContentFile mod{"line.json", R"({"rods": [{"id": "carbon", "line": 9000}]})"};
    EXPECT_THAT(load_rules(mode(), {&mod, 1})->balance({.tables = {"standard"}, .seeds = 50}, run_in_order).missed,
                testing::Contains(testing::StartsWith("F50: the catch rate (catfish/carbon, hold) is ")));
}

TEST(Acceptance, BalancePrintsTheTablesThatWereAskedFor) {
    const std::string tables = stock_rules().balance({.tables = {"classic", "pace"}, .seeds = 2}, run_in_order).tables;

    EXPECT_THAT(tables, testing::AllOf(testing::HasSubstr("| boss/titan |"), testing::HasSubstr("| lantern |"),
                                       testing::Not(testing::HasSubstr("standard"))));
    EXPECT_THROW((void)stock_rules().balance({.tables = {"waves"}}, run_in_order), std::invalid_argument);
}

}  // namespace
}  // namespace leyline::fishing
