#include "client/editor/bot_test.hpp"

#include "tests/client/editor/fixture.hpp"

namespace leyline::editor {
namespace {

using testing::ElementsAre;
using testing::Pair;

class TestingWithBots : public Drafts {
protected:
    [[nodiscard]] BotTest::Request request(const Draft& draft, int runs) const {
        const auto rules = draft.review(words).rules;
        return {rules, trial_setup(draft.mode(), *rules, draft.mode().difficulties().front()),
                draft.document().waves().count(), runs};
    }

    [[nodiscard]] TestReport report_on(const Draft& draft) const {
        BotTest test{draft.mode(), request(draft, 2)};
        test.wait();
        EXPECT_EQ(test.progress(), 1);
        return test.report();
    }
};

TEST(LeakTracker, OnlyThoseThatLeakLeaveATrailAndItTellsWhereTheyWereHurt) {
    LeakTracker tracker;
    for (const auto& [x, health] : {std::pair{0, 50}, {1, 50}, {1, 30}, {2, 35}}) {
        tracker.see(1, {x, 0}, health);
        tracker.see(2, {x, 1}, health);
        tracker.sweep();
    }
    tracker.leak(1);
    tracker.sweep();

    const auto heat = [](int unharmed) { return testing::Field(&LeakMap::Heat::unharmed, unharmed); };
    EXPECT_EQ(tracker.map().leaks, 1);
    EXPECT_THAT(tracker.map().cells,
                ElementsAre(Pair(Cell{0, 0}, heat(1)), Pair(Cell{1, 0}, heat(0)), Pair(Cell{2, 0}, heat(1))));
}

TEST_F(TestingWithBots, BothWinAnEasyMap) {
    for (const BotScore& score : report_on(playable_map()).scores) {
        EXPECT_EQ(score.runs, 2);
        EXPECT_EQ(score.wins, 2);
    }
}

TEST_F(TestingWithBots, AWaveThatIsTooHardShowsAsTheirFallAndItsLeaksAsHeatBeyondTheTowers) {
    Draft draft = playable_map();
    draft.change([&waves = draft.document().waves()] {
        waves.repeat(0);
        waves.set_enemy(1, 0, "dragon");
    });

    const TestReport report = report_on(draft);

    EXPECT_TRUE(report.finished);
    const BotScore& novice = report.scores[0];
    EXPECT_THAT(novice.falls, ElementsAre(Pair(2, 2)));
    ASSERT_GE(novice.leaks.leaks, 4);
    const LeakMap::Heat beyond_tower_and_archmage = novice.leaks.cells.at({11, 6});
    EXPECT_EQ(beyond_tower_and_archmage.walked, novice.leaks.leaks);
    EXPECT_EQ(beyond_tower_and_archmage.unharmed, beyond_tower_and_archmage.walked);
}

TEST_F(TestingWithBots, ABoardIsTestedToo) {
    Draft draft = blank(boards);
    paint(draft, "ore", {{0, 3}});
    for (int turn = 0; turn < 60; ++turn) dial(draft.document().waves().wave_dials(0, words), "wave_health").raise();

    const TestReport report = report_on(draft);

    EXPECT_EQ(report.failure, "");
    EXPECT_EQ(report.scores[1].leaks.leaks, 2 * 5);
    EXPECT_EQ(report.scores[1].leaks.cells.at({-9, 0}).walked, 2 * 5);
}

TEST_F(TestingWithBots, AStoppedTestEndsWithoutPlayingItsRuns) {
    BotTest test{maps, request(playable_map(), 1'000'000)};
    test.stop();
    test.wait();

    EXPECT_TRUE(test.report().finished);
    EXPECT_LT(test.progress(), 1);
}

}  // namespace
}  // namespace leyline::editor
