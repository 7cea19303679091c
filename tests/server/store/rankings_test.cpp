#include "server/store/rankings.hpp"

#include <gtest/gtest.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "tests/support/paths.hpp"

namespace leyline::server {
namespace {

TEST(DailySeeds, DependOnTheRealmTheModeAndTheDayAlone) {
    const test::TempFolder folder;
    const auto realm = open_database(folder / "one.db");
    const Seed today = daily_seed(*realm, "arcanum", "2027-01-01");

    EXPECT_EQ(today, daily_seed(*open_database(folder / "one.db"), "arcanum", "2027-01-01"));
    EXPECT_NE(today, daily_seed(*realm, "arcanum", "2027-01-02"));
    EXPECT_NE(today, daily_seed(*realm, "tanabata", "2027-01-01"));
    EXPECT_NE(today, daily_seed(*open_database(folder / "two.db"), "arcanum", "2027-01-01"));
}

TEST(DailySeeds, TheDayTurnsAtMidnightUtc) {
    EXPECT_EQ(utc_day(std::chrono::milliseconds{1798761599999}), "2026-12-31");
    EXPECT_EQ(utc_day(std::chrono::milliseconds{1798761600000}), "2027-01-01");
}

TEST(Leaderboards, KeepEachPlayersBestAndEqualResultsShareARank) {
    const test::TempFolder folder;
    const auto db = open_database(folder / "leyline.db");
    const std::array players{add_guest(*db), add_guest(*db), add_guest(*db), add_guest(*db)};
    for (const auto& [who, value, tiebreak] :
         {std::array{0, 9, 1}, {0, 8, 99}, {1, 3, 0}, {1, 9, 2}, {2, 9, 1}, {3, 1, 0}}) {
        v1::Score score;
        score.set_board("board");
        score.set_value(value);
        score.set_tiebreak(tiebreak);
        post_score(*db, players.at(who), "mode", score, std::nullopt);
    }
    EXPECT_EQ(
        query_text(*db, "SELECT group_concat(rank || ':' || score) FROM (SELECT * FROM v_leaderboard ORDER BY rank)"),
        "1:9,2:9,2:9,4:1");
}

}  // namespace
}  // namespace leyline::server
