#include <gmock/gmock.h>
#include <sqlite3.h>

#include "server/accounts/bans.hpp"
#include "server/accounts/guest_expiry.hpp"
#include "server/accounts/player_rows.hpp"
#include "server/ops/health.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/database.hpp"
#include "server/store/rankings.hpp"
#include "server/store/sql.hpp"
#include "tests/support/paths.hpp"

namespace leyline::server {
namespace {

TEST(Health, FailsWhenAWorkerNoLongerTicks) {
    const test::TempFolder folder;
    Store store{open_database(folder / "leyline.db")};
    const GameClock clock{1};
    Rooms rooms{store, clock, 2};
    rooms.stop();
    EXPECT_THAT(Health(rooms, store).check().trouble, testing::HasSubstr("ticks have stalled"));
}

TEST(Bans, EndWhenTheirTimeIsUp) {
    const test::TempFolder folder;
    const auto db = open_database(folder / "leyline.db");
    add_ban(*db, parse_subnet("192.0.2.0/24"), "spam", std::chrono::hours{1});
    EXPECT_THAT(check_ban(*db, parse_ip("192.0.2.9"))->detail(), testing::MatchesRegex(".* until 2.*Z: spam"));
    EXPECT_FALSE(check_ban(*db, parse_ip("192.0.3.0")));
    db->exec("UPDATE bans SET until = '2001-01-01T00:00:00Z'");
    EXPECT_FALSE(check_ban(*db, parse_ip("192.0.2.9")));
}

TEST(Indexes, ServeEveryQueryOfSigningInAndOfALeaderboard) {
    const test::TempFolder folder;
    const auto db = open_database(folder / "leyline.db");
    std::set<std::string> statements;
    const auto note = [](unsigned /*event*/, void* seen, void* statement, void* /*text*/) {
        static_cast<std::set<std::string>*>(seen)->insert(sqlite3_sql(static_cast<sqlite3_stmt*>(statement)));
        return 0;
    };
    sqlite3_trace_v2(db->getHandle(), SQLITE_TRACE_STMT, note, &statements);
    expire_guests(*db);
    const PlayerId player = add_guest(*db);
    std::ignore = find_token_holder(*db, issue_token(*db, player));
    std::ignore = find_player(*db, {"Alice", "alice", "allce"});
    std::ignore = check_ban(*db, player);
    std::ignore = check_ban(*db, parse_ip("192.0.2.1"));
    mark_seen(*db, player);
    std::ignore = load_profile(*db, player);
    v1::GetLeaderboard daily;
    daily.set_board("daily");
    std::ignore = load_leaderboard(*db, player, daily, "2027-01-01");
    sqlite3_trace_v2(db->getHandle(), 0, nullptr, nullptr);

    EXPECT_GT(statements.size(), 10U);
    for (const std::string& statement : statements) {
        SQLite::Statement plan{*db, "EXPLAIN QUERY PLAN " + statement};
        while (plan.executeStep()) {
            EXPECT_THAT(plan.getColumn("detail").getString(), testing::Not(testing::StartsWith("SCAN"))) << statement;
        }
    }
}

}  // namespace
}  // namespace leyline::server
