#include "server/store/data_folder.hpp"

#include <gmock/gmock.h>

#include "server/store/sql.hpp"
#include "shared/core/files.hpp"
#include "tests/support/access.hpp"
#include "tests/support/paths.hpp"

namespace leyline::server {
namespace {

class RealmFolder : public testing::Test {
protected:
    [[nodiscard]] std::string realm_id() const {
        return query_text(*DataFolder{data}.open_realm(), "SELECT id FROM realm").value();
    }

    void expect_refusal(const std::string& cause) const {
        EXPECT_THAT([this] { return realm_id(); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(cause)));
    }

    test::TempFolder folder;
    std::filesystem::path data = folder / "data";
    std::filesystem::path database = data / "leyline.db";
};

TEST_F(RealmFolder, ThatHasLostItsDatabaseIsRefusedAndLeftAsItIs) {
    std::ignore = realm_id();
    resize_file(database, 0);
    expect_refusal("leyline.db is empty, but its folder has held a realm");
    EXPECT_EQ(file_size(database), 0U);
    remove(database);
    expect_refusal("leyline.db is missing");
    EXPECT_FALSE(exists(database));
}

TEST_F(RealmFolder, OfTheFirstReleaseIsKnownByAnyOfItsFiles) {
    for (const std::string sign : {"server.crt", "backups/leyline-20270101T000000Z.db", "leyline.db-wal",
                                   "leyline.db.schema-5.bak", "leyline.db.replaced-20270101T000000Z"}) {
        remove_all(data);
        write_file(database, "");
        write_file(data / sign, "all that is left");
        expect_refusal(sign.substr(0, sign.find('/')));
        EXPECT_EQ(read_file(data / sign), "all that is left");
    }
}

TEST_F(RealmFolder, WhoseFirstStartWasKilledInItsFirstTransactionStartsAfresh) {
    // A cache of one page makes SQLite write before it commits, which leaves what a kill would.
    SQLite::Database killed{(folder / "killed.db").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
    killed.exec("PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(1000000)");
    write_file(database, read_file(folder / "killed.db"));
    write_file(data / "leyline.db-journal", read_file(folder / "killed.db-journal"));
    ASSERT_GT(file_size(database), 0U);

    const std::string made = realm_id();
    EXPECT_EQ(realm_id(), made);
}

TEST_F(RealmFolder, IsClosedToOthersAlsoIfSomethingElseMadeIt) {
    create_directories(data);
    for (int start = 0; start < 2; ++start) {
        test::let_everybody_read(data);
        const auto db = DataFolder{data}.open_realm();
        EXPECT_TRUE(test::is_private(data));
        EXPECT_TRUE(test::is_private(database));
        EXPECT_TRUE(test::is_private(data / "leyline.db-wal"));
        test::let_everybody_read(database);
    }
}

}  // namespace
}  // namespace leyline::server
