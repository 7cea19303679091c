// Backups, moving a player, and the queries of docs/database.md.
#include <fmt/format.h>
#include <sstream>

#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

Words lines_of(const std::string& text) {
    Words lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

void expect_documented_queries_to_answer(const Realm& realm) {
    const std::string manual = read_file(source_folder() / "docs/database.md");
    const std::string fence = "```sql\n";
    int queries = 0;
    for (std::size_t at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at), ++queries) {
        at += fence.size();
        const std::string query = manual.substr(at, manual.find("```", at) - at);
        EXPECT_NE(realm.query(query), "") << query;
    }
    EXPECT_GE(queries, 12);
    for (const std::string& name : lines_of(realm.query("SELECT name FROM sqlite_schema WHERE type = 'table'"
                                                        " OR name GLOB 'v_*'"))) {
        EXPECT_NE(manual.find("`" + name + "`"), std::string::npos) << name << " is not in docs/database.md";
    }
}

void expect_only_honest_runs_to_verify(const Realm& realm) {
    const std::string run = realm.query("SELECT id FROM runs WHERE outcome = 'won'");
    EXPECT_EQ(realm.admin({"verify-run", run})["result"], "verified");
    std::ignore = realm.query("UPDATE runs SET score = score + 1 WHERE id = '" + run + "'");
    EXPECT_THAT(realm.refusal({"verify-run", run}), HasSubstr("its score is stored as"));
    const std::string pruned = realm.query("SELECT id FROM runs WHERE outcome = 'lost' LIMIT 1");
    EXPECT_THAT(realm.refusal({"verify-run", pruned}), HasSubstr("it has no journal"));
    EXPECT_THAT(realm.refusal({"verify-run", "nonesuch"}), HasSubstr("there is no run"));
}

// Of every table but the realm's own.
std::string row_counts(const Realm& realm) {
    std::string query;
    for (const std::string& table : lines_of(realm.query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name"
                                                         " NOT IN ('realm', 'audit', 'tokens', 'scores', 'contents')"
                                                         " AND name NOT GLOB 'score_*'"))) {
        query += fmt::format("SELECT '{0}', count(*) FROM {0};", table);
    }
    return realm.query(query);
}

void expect_a_whole_move(const Realm& from) {
    const std::string file = from.folder / "alice.json";
    from.admin({"export", "alice", file});
    EXPECT_EQ(std::filesystem::status(file).permissions(), std::filesystem::perms{0600});
    const Realm to;
    const std::string when_empty = row_counts(to);
    EXPECT_EQ(to.admin({"import", file})["imported"], true);
    EXPECT_EQ(row_counts(to), row_counts(from));
    for (const char* query : {"SELECT * FROM v_unlocks", "SELECT currency, amount, reason, at, run_id FROM v_ledger",
                              "SELECT species, kg, at FROM v_catches", "SELECT id, outcome, resumable FROM v_runs"}) {
        EXPECT_EQ(to.query(query), from.query(query));
    }
    EXPECT_EQ(to.query("SELECT count(*) FROM v_leaderboard; SELECT total(ranked) FROM v_catches"), "0\n0.0");

    const std::string dump = to.query(".dump");
    EXPECT_EQ(to.admin({"import", file})["imported"], false);
    EXPECT_EQ(to.query(".dump"), dump);

    const auto alice = to.sign_in("Alice");
    EXPECT_EQ(alice->session.profile().DebugString(), from.sign_in("Alice")->session.profile().DebugString());
    EXPECT_EQ(alice->ask(&Session::resume_match, "arcanum"), "ok");
    ASSERT_EQ(alice->ask(&Session::leave_match, false), "ok");
    ASSERT_EQ(alice->ask(&Session::resume_match, "tanabata"), "ok");
    ASSERT_EQ(alice->ask(&Session::leave_match, true), "ok");
    EXPECT_EQ(to.query("SELECT count(board) FROM runs; SELECT count(*) FROM scores"), "0\n0");
    to.admin({"delete", "alice", "--yes"});
    EXPECT_EQ(row_counts(to), when_empty);
}

// One test, since most of its time goes to playing.
TEST(APlayedRealm, AnswersTheManualsQueriesMovesItsPlayerAndVerifiesHerRuns) {
    const Realm realm{{"--testing", "--clock-rate", "25"}};
    live_a_life(realm);
    expect_documented_queries_to_answer(realm);
    expect_a_whole_move(realm);
    expect_only_honest_runs_to_verify(realm);
}

class Import : public testing::Test {
protected:
    void SetUp() override {
        TestClient guest{*from.server};
        ASSERT_EQ(guest.ask(&Session::sign_in_as_guest), "ok");
        const std::string id = guest.session.profile().player_id();
        from.admin({"grant", id, "coins", "40"});
        from.admin({"export", id, file});
        exported = json::parse(read_file(file));
        bob = to.sign_in("Bob")->session.profile().player_id();
    }

    std::string refusal_of(const std::string& contents) {
        write_file(file, contents);
        const std::string before = to.query(".dump");
        std::string cause = to.refusal({"import", file});
        EXPECT_EQ(to.query(".dump"), before);
        return cause;
    }

    std::string refusal_with(const std::string& pointer, const json& value) {
        json edited = exported;
        edited[json::json_pointer{pointer}] = value;
        return refusal_of(edited.dump());
    }

    Realm from;
    Realm to;
    std::string file = from.folder / "guest.json";
    json exported;
    std::string bob;
};

TEST_F(Import, GivesAGuestAPasswordAndAFreeName) {
    EXPECT_THAT(to.refusal({"import", file, "--name", "B0B"}), HasSubstr("already a player called Bob"));
    to.stop();
    const std::string password = to.admin({"import", file, "--name", "Carol"})["password"];
    to.start();
    EXPECT_EQ(to.try_password("carol", password), "ok");
    EXPECT_EQ(to.admin({"show", "carol"})["coins"], 40);
}

TEST_F(Import, OfABadFileChangesNothing) {
    EXPECT_THAT(to.refusal({"import", file, "--max-import-bytes", "100"}), HasSubstr("larger than 100 bytes"));
    EXPECT_THAT(refusal_of(exported.dump().substr(0, 200)), HasSubstr("cut short"));
    EXPECT_THAT(refusal_of("[1, 2]"), HasSubstr("not a file that export wrote"));
    EXPECT_THAT(refusal_of(std::string(100'000, '[')), HasSubstr("not a file that export wrote"));
    EXPECT_THAT(refusal_with("/schema", 9999), HasSubstr("newer Leyline"));
    EXPECT_THAT(refusal_with("/tables/players/0/coins", 41), HasSubstr("not the sum of its ledger"));
    EXPECT_THAT(refusal_with("/tables/ledger/0/player_id", bob), HasSubstr("ledger are not this player's"));
    EXPECT_THAT(refusal_with("/tables/ledger/0/amount\") --", 1), HasSubstr("ledger has no column"));
    EXPECT_THAT(refusal_with("/tables/scores", json::array()), HasSubstr("scores is not among"));
    EXPECT_THAT(refusal_with("/tables/ledger/0/amount", "lots"), HasSubstr("ledger.amount"));
}

TEST(Backup, TakenUnderTwoHundredMatchesRestoresToTheBalancesOfOneMoment) {
    Realm realm{{"--testing", "--clock-rate", "3"}};
    const std::string backup = realm.folder / "backup.db";
    Process bots{realm.bot_command({"--mode", "fishing", "--matches", "200", "--seconds", "300"})};
    const auto payments = [&realm] { return std::stoi(realm.query("SELECT count(*) FROM ledger")); };
    ASSERT_TRUE(eventually([&] { return bots.err().starts_with("playing") && payments() > 50; })) << bots.err();
    realm.admin({"backup", backup});
    EXPECT_EQ(realm.admin({"status"})["matches"], 200);
    EXPECT_THAT(realm.refusal({"restore", backup, "--yes"}), HasSubstr("stop it before restoring"));

    const std::string last_payment = sql(backup, "SELECT max(id) FROM ledger");
    ASSERT_TRUE(eventually([&] { return payments() > std::stoi(last_payment); }));
    realm.stop();
    const std::string balances = "SELECT id, essence, coins FROM players ORDER BY id";
    const std::string at_the_end = realm.query(balances);
    const std::string at_that_moment = realm.query(
        "SELECT p.id, sum(iif(currency = 'essence', amount, 0)), sum(iif(currency = 'coins', amount, 0)) FROM players p"
        " LEFT JOIN ledger l ON player_id = p.id AND l.id <= " +
        last_payment + " GROUP BY p.id ORDER BY p.id");

    EXPECT_THAT(realm.refusal({"restore", backup}), HasSubstr("which has 200 players?"));
    const std::string replaced = realm.admin({"restore", backup, "--yes"})["replaced"];
    realm.start();
    EXPECT_EQ(realm.query(balances), at_that_moment);
    EXPECT_EQ(realm.query("SELECT verb FROM v_audit"), "restore");
    EXPECT_EQ(sql(replaced, balances), at_the_end);
    EXPECT_NE(at_the_end, at_that_moment);
}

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

TEST(Backup, OnAScheduleKeepsTheLastFewAndNothingElseIsPruned) {
    const TempFolder backups;
    for (const char* name : {"leyline-20200101T000000Z.db", "leyline-20200102T000000Z.db.7.tmp", "mine.db"}) {
        write_file(backups / name, "old");
    }
    Realm realm{{"--backup-every", "1s", "--backups-kept", "2", "--backup-folder", backups.path()}};
    ASSERT_TRUE(eventually([&] { return !exists(backups / "leyline-20200101T000000Z.db"); }));
    EXPECT_TRUE(realm.admin({"status"})["last_backup"].is_string());
    realm.stop();

    EXPECT_TRUE(remove(backups / "mine.db"));
    const std::vector<std::filesystem::path> kept{std::filesystem::directory_iterator{backups.path()}, {}};
    EXPECT_EQ(kept.size(), 2U);
    for (const auto& file : kept) EXPECT_EQ(realm.admin({"check", file})["ok"], true);
}

}  // namespace
}  // namespace leyline::test
