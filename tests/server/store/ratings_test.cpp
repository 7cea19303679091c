#include "server/store/ratings.hpp"

#include <gtest/gtest.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/glicko.hpp"
#include "server/store/rankings.hpp"
#include "server/store/runs.hpp"
#include "server/store/sql.hpp"
#include "tests/support/counting/counting_mode.hpp"
#include "tests/support/paths.hpp"

namespace leyline::server {
namespace {

// V21
TEST(Glicko, GivesItsAuthorsWorkedExample) {
    const std::array games{RatedGame{{1400, 30}, 1}, RatedGame{{1550, 100}, 0}, RatedGame{{1700, 300}, 0}};
    const Rating after = rating_after({1500, 200, 0.06}, games);
    // The paper rounds each step to four places, and so is out by 0.01.
    EXPECT_NEAR(after.value, 1464.06, 0.011);
    EXPECT_NEAR(after.deviation, 151.52, 0.005);
    EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

// V21
TEST(Glicko, StaysFiniteWhenTheUnthinkableHappens) {
    const std::array games{RatedGame{{100'000, 30}, 1}};
    const Rating after = rating_after({}, games);
    EXPECT_TRUE(std::isfinite(after.value) && after.value > 1500);
    EXPECT_TRUE(after.deviation > 0 && after.deviation <= 350);
}

class RatedRuns : public testing::Test {
protected:
    RatedRuns() {
        for (const char* name : {"ann", "bob", "cat"})
            execute(*db, "UPDATE players SET name = ?1, name_key = ?1, password_hash = 'x' WHERE id = ?2", name,
                    players.emplace_back(add_guest(*db)));
        players.push_back(add_guest(*db));
    }

    RunId play(const std::vector<std::uint32_t>& places, const std::vector<std::uint32_t>& excused = {},
               bool rated = true) {
        v1::MatchSetup setup;
        setup.set_rated(rated);
        setup.set_players(static_cast<std::uint32_t>(places.size()));
        setup.mutable_options()->mutable_versus()->set_seats(setup.players());
        RunId run{new_uuid()};
        insert_run(*db, run, std::span{players}.first(places.size()), *test::counting_rules(), setup,
                   v1::SavedRun::KIND_PARTY);
        RunProgress progress;
        progress.summary.mutable_places()->Add(places.begin(), places.end());
        progress.summary.mutable_excused_seats()->Add(excused.begin(), excused.end());
        write_progress(*db, run, progress);
        end_run(*db, run);
        return run;
    }

    [[nodiscard]] std::string ratings() const {
        return query_text(*db,
                          "SELECT ifnull(group_concat(name || ' ' || cast(round(rating) AS INT) || '/' || games), '')"
                          " FROM (SELECT * FROM v_ratings ORDER BY name)")
            .value_or("");
    }

    test::TempFolder folder;
    std::unique_ptr<SQLite::Database> db = open_database(folder / "leyline.db");
    std::vector<PlayerId> players;
};

// V20, V21, V22
TEST_F(RatedRuns, ChangeTheNamedAccountsOnceAndCountAGuestForNothing) {
    play({1, 2}, {}, false);
    EXPECT_EQ(ratings(), "");
    const RunId run = play({2, 4, 3, 1}, {2});
    EXPECT_EQ(ratings(), "ann 1662/1,bob 1338/1");
    end_run(*db, run);
    EXPECT_EQ(ratings(), "ann 1662/1,bob 1338/1");
    EXPECT_EQ(query_text(*db, "SELECT outcome || place FROM v_runs WHERE id = ? AND name = 'bob'", run), "lost4");
}

// V21
TEST_F(RatedRuns, ASharedPlaceIsADraw) {
    play({1, 1});
    EXPECT_EQ(ratings(), "ann 1500/1,bob 1500/1");
}

// V23
TEST_F(RatedRuns, CanBeTakenBackAndABannedPlayerLeavesTheBoard) {
    const RunId run = play({1, 2, 3});
    execute(*db, "INSERT INTO bans (player_id, reason) VALUES (?, '')", players[0]);
    v1::GetLeaderboard request;
    request.set_mode(std::string{test::counting_rules()->mode().id()});
    request.set_board("rating");
    const v1::Leaderboard board = load_leaderboard(*db, players[2], request, "");
    ASSERT_EQ(board.rows_size(), 2);
    EXPECT_EQ(board.rows(0).name(), "bob");
    EXPECT_EQ(board.own().rank(), 2U);

    EXPECT_EQ(unrank_run(*db, run), 3);
    EXPECT_EQ(unrank_run(*db, run), 0);
    EXPECT_EQ(ratings(), "ann 1500/0,bob 1500/0,cat 1500/0");
}

}  // namespace
}  // namespace leyline::server
