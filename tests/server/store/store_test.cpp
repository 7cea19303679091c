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

TEST_F(StoreThread, StoppingWritesWhatIsQueued) {
    for (int i = 0; i < 50; ++i) std::ignore = submit(&Store::insist, add_guest);
    store.stop();
    EXPECT_EQ(players(), "50");
    EXPECT_EQ(submit(&Store::request, add_guest).get()->name(), "server_stopping");
}

}  // namespace
}  // namespace leyline::server
