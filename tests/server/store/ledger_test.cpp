#include <gtest/gtest.h>

#include "server/accounts/player_rows.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "tests/support/paths.hpp"

namespace leyline::server {
namespace {

class Ledger : public testing::Test {
protected:
    std::size_t pay(int amount, const std::string& once_key = "") {
        v1::ProfileChange change;
        v1::Payment& payment = *change.add_payments();
        payment.set_currency(v1::CURRENCY_COINS);
        payment.set_amount(amount);
        payment.set_reason("'); DROP TABLE ledger; --");
        payment.set_once_key(once_key);
        return apply_change(*db, player, "any", std::nullopt, change).size();
    }

    test::TempFolder folder;
    std::unique_ptr<SQLite::Database> db = open_database(folder / "leyline.db");
    PlayerId player = add_guest(*db);
};

TEST_F(Ledger, ABalanceIsTheSumOfItsRows) {
    pay(30);
    pay(-12);
    EXPECT_EQ(load_profile(*db, player).coins(), 18);
    EXPECT_EQ(load_profile(*db, player).essence(), 0);
    EXPECT_EQ(query_text(*db, "SELECT sum(amount) || reason FROM v_ledger WHERE currency = 'coins'"),
              "18'); DROP TABLE ledger; --");
}

TEST_F(Ledger, CannotBeOverdrawn) {
    pay(30);
    EXPECT_THROW(pay(-31), SQLite::Exception);
    EXPECT_EQ(query_text(*db, "SELECT count(*) FROM ledger"), "1");
    EXPECT_EQ(pay(-30), 1U);
}

TEST_F(Ledger, PaysForOneThingOnce) {
    EXPECT_EQ(pay(5, "star:1"), 1U);
    EXPECT_EQ(pay(5, "star:1"), 0U);
    EXPECT_EQ(load_profile(*db, player).coins(), 5);
}

TEST_F(Ledger, LosesRowsOnlyWithTheirPlayer) {
    pay(30);
    EXPECT_THROW(db->exec("UPDATE ledger SET amount = 1"), SQLite::Exception);
    EXPECT_THROW(db->exec("DELETE FROM ledger"), SQLite::Exception);
    db->exec("DELETE FROM players");
    EXPECT_EQ(query_text(*db, "SELECT count(*) FROM ledger"), "0");
}

}  // namespace
}  // namespace leyline::server
