// A realm that has been played in: moving its player, verifying her runs, backing it up, and the queries of
// docs/database.md.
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
                                                        " AND name NOT GLOB 'sqlite_*'"
                                                        " OR name GLOB 'v_*'"))) {
        EXPECT_NE(manual.find("`" + name + "`"), std::string::npos) << name << " is not in docs/database.md";
    }
}

void play_for_a_rating(const Realm& realm) {
    const auto alice = realm.sign_in("Alice");
    const auto carol = realm.sign_in("Carol");
    for (TestClient* each : {alice.get(), carol.get()})
        ASSERT_EQ(each->ask(&Session::find_quick_match, match_options("fishing")), "ok");
    carol->until([&] { return carol->session.match() != nullptr; });
    ASSERT_EQ(carol->ask(&Session::leave_match, true), "ok");
    alice->until([&] { return alice->session.match() && alice->session.match()->ended(); });
}

void deal_with_a_stranger(const Realm& realm) {
    realm.admin({"add-player", "Bob", "--password", "secret"});
    const auto alice = realm.sign_in("Alice");
    const auto bob = realm.sign_in("Bob");
    v1::CreateLobby lobby;
    *lobby.mutable_options() = match_options("arcanum");
    ASSERT_EQ(bob->ask(&Session::create_lobby, lobby), "ok");
    ASSERT_EQ(bob->ask(&Session::say, "a rude word"), "ok");
    v1::ReportPlayer report;
    report.set_player_id(bob->session.profile().player_id());
    report.set_line_id(bob->session.party_channel().chat().back().line.id());
    ASSERT_EQ(alice->ask(&Session::report_player, report), "ok");
    realm.admin({"role", "Alice", "moderator"});
    realm.admin({"mute", "Bob"});
    realm.admin({"ban", "Bob", "--addresses"});
    realm.admin({"unrank", realm.query("SELECT id FROM runs WHERE outcome = 'lost' LIMIT 1")});
}

// Only a player's own server writes these.
void add_a_visit(const Realm& realm) {
    std::ignore = realm.query(
        "INSERT INTO visits SELECT id, 'key', 'run', '192.0.2.1:7460', 'Mira', 'fishing', x'', 0, created_at FROM "
        "players;"
        "INSERT INTO visit_orders SELECT id, 'key', 'run', 'press', 1 FROM players;"
        "INSERT INTO visit_changes SELECT id, 'key', 'run', 'catch:1', 0, 4 FROM players");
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
                                                         " AND name NOT GLOB 'score_*' AND name != 'addresses'"))) {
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
    add_a_visit(realm);
    expect_a_whole_move(realm);
    play_for_a_rating(realm);
    deal_with_a_stranger(realm);
    expect_documented_queries_to_answer(realm);
    expect_only_honest_runs_to_verify(realm);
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

}  // namespace
}  // namespace leyline::test
