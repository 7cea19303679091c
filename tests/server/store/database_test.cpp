#include "server/store/database.hpp"

#include <gmock/gmock.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/sql.hpp"
#include "shared/core/files.hpp"
#include "tests/support/access.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/process.hpp"

namespace leyline::server {
namespace {

using testing::HasSubstr;

class DatabaseFile : public testing::Test {
protected:
    void expect_refused_untouched(const std::string& cause) const {
        const std::string before = read_file(file);
        EXPECT_THAT([this] { return open_database(file); },
                    testing::ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
        EXPECT_TRUE(read_file(file) == before);
    }

    test::TempFolder folder;
    std::filesystem::path file = folder / "leyline.db";
};

TEST_F(DatabaseFile, ANewOneIsDurableAndStrict) {
    const auto db = open_database(file);
    EXPECT_EQ(query_text(*db, "PRAGMA journal_mode"), "wal");
    EXPECT_EQ(query_text(*db, "PRAGMA synchronous"), "2");
    EXPECT_EQ(query_text(*db, "PRAGMA foreign_keys"), "1");
    EXPECT_EQ(query_text(*db, "PRAGMA user_version"), std::to_string(migrations().size()));
    EXPECT_EQ(
        query_text(
            *db, "SELECT name FROM pragma_table_list WHERE type = 'table' AND NOT strict AND name NOT LIKE 'sqlite%'"),
        std::nullopt);
    EXPECT_THAT(*query_text(*db, "SELECT id FROM realm"),
                test::has_pattern("^[0-9a-f]{8}-[0-9a-f]{4}-7[-0-9a-f]{21}$"));
}

TEST_F(DatabaseFile, AnOlderOneIsCopiedAndThenUpgradedWithItsPlayers) {
    const PlayerId player = add_guest(*open_database(file, migrations().first(1)));

    const auto db = open_database(file);

    EXPECT_EQ(query_text(*db, "SELECT player_id FROM v_players"), player.value);
    EXPECT_EQ(query_text(*db, "PRAGMA user_version"), std::to_string(migrations().size()));
    EXPECT_EQ(test::sql(folder / "leyline.db.schema-1.bak", "PRAGMA user_version; SELECT id FROM players"),
              "1\n" + player.value);
}

TEST_F(DatabaseFile, AnUpgradeKeepsEveryLookAlikeNameAndLetsNoFurtherOneIn) {
    const auto name = [](const char* typed) { return std::get<Name>(parse_name(typed)); };
    for (const auto old = open_database(file, migrations().first(6));
         const char* typed : {"Max", "Мax", "Вob", "Admin", "\u2800"}) {
        std::ignore = add_named_player(*old, {typed, name(typed).key, std::string{"old "} + typed}, typed);
    }

    const auto db = open_database(file);

    for (const char* typed : {"Max", "Мax", "Вob", "Admin", "\u2800"})
        EXPECT_EQ(find_player(*db, name(typed))->password_hash, typed);
    EXPECT_TRUE(check_name_is_free(*db, name("Bob")));
    EXPECT_FALSE(check_name_is_free(*db, name("Bobby")));
    db->exec("DELETE FROM players WHERE name = (SELECT name FROM players WHERE name_skeleton = 'rnax')");
    EXPECT_EQ(query_text(*db, "SELECT count(*) FROM players"), "4");
    EXPECT_TRUE(check_name_is_free(*db, name("Μax")));
}

TEST_F(DatabaseFile, AnUpgradeTurnsTimesThatWereImportedWithAnOffsetIntoUtc) {
    {
        const auto old = open_database(file, migrations().first(6));
        execute(*old,
                "INSERT INTO ledger (player_id, currency, amount, reason, at) VALUES (?, 'coins', 1, '', "
                "'2026-12-31T10:18:03+05:30')",
                add_guest(*old));
    }
    EXPECT_EQ(query_text(*open_database(file), "SELECT at FROM v_ledger"), "2026-12-31T04:48:03Z");
    EXPECT_TRUE(test::is_private(folder / "leyline.db.schema-6.bak"));
}

TEST_F(DatabaseFile, AFailedUpgradeChangesNothing) {
    std::ignore = open_database(file, migrations().first(1));
    const std::vector<EmbeddedFile> steps{
        migrations()[0], {"0002_good.sql", "CREATE TABLE extra (a)"}, {"0003_bad.sql", "nonsense"}};

    EXPECT_THAT([&] { return open_database(file, steps); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("0003_bad.sql")));
    EXPECT_EQ(test::sql(file, "PRAGMA user_version; SELECT count(*) FROM sqlite_schema WHERE name = 'extra'"), "1\n0");
}

TEST_F(DatabaseFile, ANewerOneIsRefused) {
    open_database(file)->exec("PRAGMA user_version = 9999");
    expect_refused_untouched("from a newer Leyline");
}

TEST_F(DatabaseFile, ANewerOneIsRefusedWithoutFoldingInItsLeftoverWal) {
    const auto live = open_database(folder / "live.db");
    live->exec("PRAGMA user_version = 9999");
    copy_file(folder / "live.db", file);
    copy_file(folder / "live.db-wal", folder / "leyline.db-wal");

    expect_refused_untouched("from a newer Leyline");
    EXPECT_TRUE(read_file(folder / "leyline.db-wal") == read_file(folder / "live.db-wal"));
}

TEST_F(DatabaseFile, ADamagedOneIsRefused) {
    std::ignore = open_database(file);
    write_file(file, read_file(file).replace(4096, 4096, 4096, 'x'));
    expect_refused_untouched("damaged");
}

TEST_F(DatabaseFile, SomebodyElsesIsRefused) {
    std::ignore = test::sql(file, "CREATE TABLE recipes (name)");
    expect_refused_untouched("not a Leyline database");

    write_file(file, "Dear diary, this is not a database at all.");
    expect_refused_untouched("not a database");
}

}  // namespace
}  // namespace leyline::server
