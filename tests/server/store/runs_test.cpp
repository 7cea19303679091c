#include "server/store/runs.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/rankings.hpp"
#include "server/store/saved_runs.hpp"
#include "server/store/sql.hpp"
#include "shared/match/inputs.hpp"
#include "tests/server/store/work_meter.hpp"
#include "tests/support/counting/counting_mode.hpp"

namespace leyline::server {
namespace {

struct Result {
    std::string board;
    std::int64_t score = 0;
    std::int64_t tiebreak = 0;
    Ticks took{};
    std::size_t journal_bytes = 10;
};

class PastRuns : public testing::Test {
protected:
    RunId play(const Result& result) { return play_as(ann, result); }

    RunId play_as(const PlayerId& player, const Result& result) {
        RunId run{fmt::format("run {:06}", ++runs)};
        insert_run(*db, run, {&player, 1}, *rules, {}, v1::SavedRun::KIND_SOLO);
        RunProgress progress{.tick = result.took, .inputs = {1}};
        *progress.journal.add_entries()->mutable_input() = command_input({}, std::string(result.journal_bytes, 'x'), 1);
        progress.summary.set_outcome(v1::OUTCOME_LOST);
        progress.summary.set_board(result.board);
        progress.summary.set_score(result.score);
        progress.summary.set_tiebreak(result.tiebreak);
        write_progress(*db, run, progress);
        end_run(*db, run);
        return run;
    }

    [[nodiscard]] std::string ask(const std::string& question) const { return db->execAndGet(question).getString(); }

    std::unique_ptr<SQLite::Database> db = open_in_memory(migrations().size());
    PreparedStatements prepared{*db};
    std::shared_ptr<const Rules> rules = test::counting_rules();
    PlayerId ann = add_guest(*db);
    int runs = 0;
};

TEST_F(PastRuns, OneInWhichNothingWasClearedIsOnNoBoard) {
    play({"board", 0, 20});
    EXPECT_EQ(ask("SELECT count(*) FROM v_leaderboard"), "0");
}

TEST_F(PastRuns, OfEqualResultsTheQuickerRanksHigher) {
    for (const int ticks : {9000, 300, 9001, 511, 9000, 512}) play_as(add_guest(*db), {"board", 20, 20, Ticks{ticks}});
    play({"board", 20, 20, Ticks{9999}});
    play({"board", 20, 20, Ticks{400}});
    play({"board", 20, 19, Ticks{1}});
    EXPECT_EQ(ask("SELECT group_concat(rank || ':' || ticks, ' ') FROM (SELECT * FROM v_leaderboard ORDER BY rank)"),
              "1:300 2:400 3:511 4:512 5:9000 5:9000 7:9001");

    v1::GetLeaderboard request;
    request.set_mode("counting");
    request.set_board("board");
    const v1::Leaderboard board = load_leaderboard(*db, ann, request, "");
    EXPECT_EQ(board.rows(0).ticks(), 300U);
    EXPECT_EQ(board.own().rank(), 2U);
}

TEST_F(PastRuns, OnlyAStandingBestAndTheLatestKeepTheirJournals) {
    play({"board", 5});
    const RunId best = play({"board", 9});
    play({"board", 7});
    const RunId latest = play({"", 1});
    EXPECT_EQ(ask("SELECT group_concat(run_id) FROM (SELECT * FROM journals ORDER BY 1)"),
              best.value + "," + latest.value);
}

TEST_F(PastRuns, AnAccountKeepsAHundredJournalsOf32MiBAtMost) {
    for (int board = 0; board < 110; ++board) play({std::to_string(board), 1});
    EXPECT_EQ(ask("SELECT count(*) FROM journals"), "100");
    for (int board = 0; board < 12; ++board)
        play({.board = std::to_string(board), .score = 2, .journal_bytes = 3 << 20});
    EXPECT_EQ(ask("SELECT sum(length(journal)) >> 20 FROM journals"), "30");
    EXPECT_EQ(ask("SELECT count(*) FROM v_leaderboard"), "110");
}

TEST_F(PastRuns, OfThoseThatCameToNothingOnlyTheLastThousandAreKept) {
    const RunId worthwhile = play({"", 1});
    const RunId paid = play({});
    execute(*db, "INSERT INTO ledger (player_id, currency, amount, reason, run_id) VALUES (?, 'coins', 1, '', ?)", ann,
            paid);
    for (int time = 0; time < 1020; ++time) play({});
    // The latest is not yet among them, since it keeps its journal.
    EXPECT_EQ(ask("SELECT count(*) FROM v_runs"), "1003");
    EXPECT_EQ(ask("SELECT min(id) FROM v_runs"), worthwhile.value);
}

TEST_F(PastRuns, AddNothingToTheCostOfAPlayersRequests) {
    const auto cost_after_more = [this](int more) {
        for (int time = 0; time < more; ++time) play({"board", 1});
        return test::steps_taken(*db, [this] {
            play({"board", 1});
            std::ignore = saved_runs(*db, ann);
            EXPECT_EQ(load_history(*db, ann).runs_size(), 20);
        });
    };
    const auto with_few = cost_after_more(30);
    EXPECT_EQ(cost_after_more(270), with_few);
}

}  // namespace
}  // namespace leyline::server
