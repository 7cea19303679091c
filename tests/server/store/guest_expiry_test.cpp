#include "server/accounts/guest_expiry.hpp"

#include <gtest/gtest.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "tests/server/store/work_meter.hpp"

namespace leyline::server {
namespace {

class GuestExpiry : public testing::Test {
protected:
    void let_years_pass() const { db->exec("UPDATE players SET last_seen_at = '2000-01-01T00:00:00Z'"); }

    void expire_all() const {
        for (int time = 0; time < 100; ++time) expire_guests(*db);
    }

    std::unique_ptr<SQLite::Database> db = open_in_memory(migrations().size());
};

TEST_F(GuestExpiry, TakesOnlyThoseWhoAreLongAwayAndHaveNothingButAToken) {
    execute(*db, "INSERT INTO ledger (player_id, currency, amount, reason) VALUES (?, 'coins', 0, '')", add_guest(*db));
    execute(*db, "INSERT INTO unlocks (player_id, mode, kind, item) VALUES (?, 'tanabata', 'lesson', 'basics')",
            add_guest(*db));
    execute(*db, "INSERT INTO scores (player_id, mode, board, score, tiebreak) VALUES (?, 'm', 'b', 3, 0)",
            add_guest(*db));
    execute(*db, "INSERT INTO arcanum_stories (player_id, story) VALUES (?, 'opening')", add_guest(*db));
    std::ignore = issue_owner_token(*db);
    const PlayerId empty_handed = add_guest(*db);
    std::ignore = issue_token(*db, empty_handed);
    let_years_pass();
    std::ignore = add_guest(*db);

    expire_all();

    EXPECT_EQ(query_text(*db, "SELECT count(*) FROM players"), "6");
    EXPECT_EQ(query_text(*db, "SELECT 1 FROM players WHERE id = ?", empty_handed), std::nullopt);
}

TEST_F(GuestExpiry, LooksAtThoseWhoAreKeptOnlyOnce) {
    const auto cost_with_more = [this](int guests) {
        for (int i = 0; i < guests; ++i) {
            execute(*db, "INSERT INTO arcanum_stories (player_id, story) VALUES (?, 'opening')", add_guest(*db));
        }
        let_years_pass();
        expire_all();
        return test::steps_taken(*db, [this] { expire_guests(*db); });
    };
    const auto among_few = cost_with_more(10);
    EXPECT_EQ(cost_with_more(190), among_few);
}

}  // namespace
}  // namespace leyline::server
