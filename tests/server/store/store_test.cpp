#include "server/store/store.hpp"

#include <gtest/gtest.h>

#include <future>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "tests/support/process.hpp"

namespace leyline::server {
namespace {

class StoreThread : public testing::Test {
protected:
    std::future<Verdict> submit(void (Store::*how)(Store::Work, Store::Done), Store::Work work) {
        const auto promise = std::make_shared<std::promise<Verdict>>();
        (store.*how)(std::move(work), [promise](const Verdict& verdict) { promise->set_value(verdict); });
        return promise->get_future();
    }

    [[nodiscard]] std::string players() const { return test::sql(file, "SELECT count(*) FROM players"); }

    test::TempFolder folder;
    std::filesystem::path file = folder / "leyline.db";
    Store store{open_database(file)};
};

TEST_F(StoreThread, WorkThatThrowsIsUndoneAlone) {
    auto first = submit(&Store::request, add_guest);
    auto failing = submit(&Store::request, [](SQLite::Database& db) { throw std::runtime_error(add_guest(db).value); });
    auto last = submit(&Store::request, add_guest);

    EXPECT_FALSE(first.get());
    EXPECT_EQ(failing.get()->name(), "storage_failed");
    EXPECT_FALSE(last.get());
    EXPECT_EQ(players(), "2");
}

TEST_F(StoreThread, WhileAnAdminHoldsTheLockRequestsAreRefusedAndRewardsWait) {
    SQLite::Database admin{file.string(), SQLite::OPEN_READWRITE};
    admin.exec("BEGIN IMMEDIATE");
    auto reward = submit(&Store::insist, add_guest);

    EXPECT_EQ(submit(&Store::request, add_guest).get()->name(), "storage_failed");
    EXPECT_EQ(reward.wait_for(std::chrono::seconds{0}), std::future_status::timeout);

    admin.exec("COMMIT");
    EXPECT_FALSE(reward.get());
    EXPECT_EQ(players(), "1");
}

TEST_F(StoreThread, AnAnswerThatThrowsDisturbsNoOther) {
    store.request(add_guest, [](const Verdict& /*verdict*/) { throw std::logic_error("in the answer"); });
    EXPECT_FALSE(submit(&Store::request, add_guest).get());
    EXPECT_EQ(players(), "2");
}

TEST_F(StoreThread, AReadHoldsUpNeitherTheWriterNorReadsOfAnotherKind) {
    std::promise<void> may_end;
    store.read<int>(
        Reading::Rankings, [ended = may_end.get_future().share()](SQLite::Database& /*db*/) { return ended.wait(), 0; },
        [](const OrRejection<int>& /*result*/) {});

    EXPECT_FALSE(submit(&Store::request, add_guest).get());
    const auto count = std::make_shared<std::promise<int>>();
    store.read<int>(
        Reading::Accounts, [](SQLite::Database& db) { return db.execAndGet("SELECT count(*) FROM players").getInt(); },
        [count](const OrRejection<int>& result) { count->set_value(std::get<int>(result)); });
    EXPECT_EQ(count->get_future().get(), 1);
    may_end.set_value();
}

TEST_F(StoreThread, TheLogThatALongReaderHasGrownShrinksAgain) {
    const auto write_a_mebibyte = [this] {
        store.request_and_wait([](SQLite::Database& db) { db.exec("UPDATE realm SET secret = randomblob(1 << 20)"); });
    };
    const std::filesystem::path log = folder / "leyline.db-wal";
    {
        SQLite::Database admin{file.string()};
        admin.exec("BEGIN; SELECT * FROM realm");
        for (int time = 0; time < 24; ++time) write_a_mebibyte();
        ASSERT_GT(file_size(log), 24U << 20);
    }
    for (int time = 0; time < 3; ++time) write_a_mebibyte();
    EXPECT_LE(file_size(log), 16U << 20);
}

TEST_F(StoreThread, StoppingWritesWhatIsQueued) {
    for (int i = 0; i < 50; ++i) std::ignore = submit(&Store::insist, add_guest);
    store.stop();
    EXPECT_EQ(players(), "50");
    EXPECT_EQ(submit(&Store::request, add_guest).get()->name(), "server_stopping");
}

}  // namespace
}  // namespace leyline::server
