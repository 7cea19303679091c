#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

TEST(Backup, ThatIsBadIsNotRestoredAndAGoodOneMendsADamagedRealm) {
    Realm realm;
    std::ignore = realm.sign_in("Alice");
    const std::filesystem::path good = realm.folder / "good.db";
    const std::filesystem::path bad = realm.folder / "bad.db";
    realm.admin({"backup", good});
    EXPECT_EQ(status(good).permissions(), std::filesystem::perms{0600});
    EXPECT_THAT(realm.refusal({"backup", good}), HasSubstr("Overwrite"));
    EXPECT_THAT(realm.refusal({"backup", realm.data / "leyline.db", "--yes"}), HasSubstr("the realm's own files"));
    realm.stop();

    const std::string before = read_file(realm.data / "leyline.db");
    const auto refusal_after = [&](const std::string& change) {
        write_file(bad, read_file(good));
        std::ignore = sql(bad, change);
        return realm.refusal({"restore", bad, "--yes"});
    };
    EXPECT_THAT(refusal_after("PRAGMA user_version = 9999"), HasSubstr("newer Leyline"));
    EXPECT_THAT(refusal_after("PRAGMA application_id = 1"), HasSubstr("not a Leyline database"));
    EXPECT_THAT(refusal_after("UPDATE players SET coins = 5"), HasSubstr("5 coins, but the ledger says 0"));
    EXPECT_THAT(realm.refusal({"check", bad}), HasSubstr("5 coins, but the ledger says 0"));
    write_file(bad, read_file(good).substr(0, 20'000));
    EXPECT_THAT(realm.refusal({"restore", bad, "--yes"}), HasSubstr("malformed"));
    EXPECT_EQ(read_file(realm.data / "leyline.db"), before);

    write_file(realm.data / "leyline.db", "ruined");
    EXPECT_EQ(read_file(realm.admin({"restore", good, "--yes"})["replaced"].get<std::string>()), "ruined");
    realm.start();
    EXPECT_EQ(realm.try_password("Alice", "secret"), "ok");
}

TEST(Backup, OnAScheduleKeepsTheLastFewOfItsOwnRealmAndNothingElseIsPruned) {
    const TempFolder backups;
    const Realm other;
    other.admin({"backup", backups / "leyline-20190101T000000Z.db"});
    Realm realm;
    realm.admin({"backup", backups / "leyline-20200101T000000Z.db"});
    realm.stop();
    const std::string left_by_a_crash = "unfinished-" + realm.query("SELECT id FROM realm") + ".7.tmp";
    for (const std::string name : {"leyline-20180101T000000Z.db", "mine.db", left_by_a_crash.c_str()}) {
        write_file(backups / name, "no database");
    }

    realm.start({"--backup-every", "1s", "--backups-kept", "2", "--backup-folder", backups.path()});
    ASSERT_TRUE(eventually([&] { return !exists(backups / "leyline-20200101T000000Z.db"); }));
    EXPECT_TRUE(realm.admin({"status"})["last_backup"].is_string());
    realm.stop();

    for (const char* name : {"leyline-20180101T000000Z.db", "leyline-20190101T000000Z.db", "mine.db"}) {
        EXPECT_TRUE(remove(backups / name)) << name;
    }
    const std::vector<std::filesystem::path> kept{std::filesystem::directory_iterator{backups.path()}, {}};
    EXPECT_EQ(kept.size(), 2U);
    for (const auto& file : kept) EXPECT_EQ(realm.admin({"check", file})["ok"], true);
}

TEST(Backup, MendsARealmThatWillNotStartWithAnEmptyDatabase) {
    Realm realm;
    std::ignore = realm.sign_in("Alice");
    realm.admin({"backup", realm.folder / "good.db"});
    realm.stop();
    resize_file(realm.data / "leyline.db", 0);

    EXPECT_THAT([&] { realm.start(); }, testing::ThrowsMessage<std::runtime_error>(HasSubstr("leyline.db is empty")));
    EXPECT_THAT(realm.refusal({"status"}), HasSubstr("leyline.db is empty"));
    EXPECT_THAT(realm.admin({"restore", realm.folder / "good.db", "--yes"})["notes"].dump(),
                HasSubstr("since the backup are undone"));
    realm.start();
    EXPECT_EQ(realm.try_password("Alice", "secret"), "ok");
}

TEST(Backup, ThatIsRestoredUndoesNoDeletionBanOrResetAndRevivesNoToken) {
    Realm realm;
    for (const char* name : {"Gone", "Banned", "Pardoned", "Robbed"}) std::ignore = realm.sign_in(name);
    const auto careful = realm.sign_in("Careful");
    const std::string stolen = careful->session.token();
    realm.admin({"ban", "Pardoned"});
    const std::string backup = realm.folder / "backup.db";
    realm.admin({"backup", backup});
    realm.admin({"delete", "Gone", "--yes"});
    realm.admin({"ban", "Banned", "--reason", "spam"});
    realm.admin({"ban", "--address", "192.0.2.7/24", "--for", "7d"});
    realm.admin({"unban", "Pardoned"});
    realm.admin({"reset-password", "Robbed", "--password", "new"});
    ASSERT_EQ(careful->ask(&Session::revoke_tokens), "ok");
    std::ignore = realm.sign_in("Newcomer");
    realm.admin({"ban", "Newcomer"});
    realm.stop();

    const json report = realm.admin({"restore", backup, "--yes"});
    EXPECT_EQ(report["deletions_carried"], 1);
    EXPECT_EQ(report["bans_carried"], 3);
    ASSERT_EQ(report["notes"].size(), 1U);
    EXPECT_THAT(report["notes"].dump(), HasSubstr("Newcomer was banned"));
    // The second time, they are known only from what the first carried over.
    realm.admin({"restore", backup, "--yes"});

    realm.start();
    EXPECT_EQ(realm.try_password("Gone", "secret"), "unknown_account");
    EXPECT_EQ(realm.try_password("Banned", "secret"), "banned");
    EXPECT_EQ(realm.try_password("Pardoned", "secret"), "ok");
    EXPECT_EQ(realm.try_password("Robbed", "new"), "ok");
    EXPECT_EQ(realm.query("SELECT subnet FROM v_bans WHERE until IS NOT NULL"), "192.0.2.0/24");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, stolen), "invalid_token");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, careful->session.token()), "ok");
}

TEST(Backup, ThatIsRestoredOnANewMachineSaysWhatStayedBehind) {
    const Realm realm;
    realm.admin({"backup", realm.folder / "backup.db"});
    const Finished restored =
        run({program("leyline-admin"), "--data", realm.folder / "new", "restore", realm.folder / "backup.db"});
    EXPECT_EQ(restored.exit_code, 0);
    EXPECT_THAT(restored.out, HasSubstr("copy server.crt and server.key"));
    EXPECT_THAT(restored.out, HasSubstr("deletions, bans and password resets since the backup are undone"));
}

}  // namespace
}  // namespace leyline::test
