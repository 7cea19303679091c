#include <gmock/gmock.h>

#include "server/accounts/bans.hpp"
#include "server/accounts/player_rows.hpp"
#include "server/accounts/standing.hpp"
#include "server/moderation/chat.hpp"
#include "server/moderation/expiry.hpp"
#include "server/moderation/sanctions.hpp"
#include "server/store/database.hpp"
#include "server/store/rankings.hpp"
#include "server/store/sql.hpp"
#include "tests/server/store/work_meter.hpp"

namespace leyline::server {
namespace {

using namespace std::chrono_literals;

std::string name_of(const Verdict& verdict) { return verdict ? verdict->name() : "ok"; }

class Moderation : public testing::Test {
protected:
    PlayerId add(const std::string& name) {
        return std::get<PlayerId>(add_named_player(*db, std::get<Name>(parse_name(name)), "hash"));
    }

    std::uint64_t say(const PlayerId& player, const std::string& text, const std::string& party = "ABCDEF") {
        v1::ChatLine line;
        line.set_id(new_line_id());
        line.set_player_id(player.value);
        line.set_text(text);
        insert_chat_line(*db, party, line);
        return line.id();
    }

    std::string report(const PlayerId& from, const PlayerId& about, std::uint64_t line,
                       const std::string& reason = "") {
        v1::ReportPlayer report;
        report.set_player_id(about.value);
        report.set_line_id(line);
        report.set_reason(reason);
        report.set_party("ABCDEF");
        return name_of(file_report(*db, from, report));
    }

    std::string order(v1::Moderate::Action action, const PlayerId& player, std::uint32_t seconds) {
        v1::Moderate request;
        request.set_action(action);
        request.set_player_id(player.value);
        request.set_seconds(seconds);
        return name_of(rejection_in(moderate(*db, {carol, "Carol"}, request, {})));
    }

    void add_ended_run(const std::string& id, const PlayerId& player, int score) {
        db->exec("INSERT OR IGNORE INTO contents VALUES ('c', 'm', x'')");
        execute(
            *db,
            "INSERT INTO runs (id, mode, map, difficulty, score, board, content_hash, rules_version, setup, ended_at)"
            " VALUES (?, 'm', '', '', ?, 'b', 'c', 1, x'', '2027-01-01T00:00:00Z')",
            id, score);
        execute(*db, "INSERT INTO seats (run_id, seat, player_id) VALUES (?, 0, ?)", id, player);
        rank_run(*db, {id});
    }

    std::string ask(Sql sql) { return query_text(*db, sql).value_or("none"); }
    std::string board() {
        return ask("SELECT group_concat(rank || name || score) FROM (SELECT * FROM v_leaderboard ORDER BY rank)");
    }

    void expire(const Retention& kept = {}) {
        while (anything_has_expired(*db, kept)) ASSERT_TRUE(delete_some_expired(*db, kept));
    }

    std::unique_ptr<SQLite::Database> db = open_in_memory(migrations().size());
    PlayerId alice = add("Alice");
    PlayerId bob = add("Bob");
    PlayerId carol = add("Carol");
};

TEST_F(Moderation, AReportKeepsThePartysLinesRoundTheReportedOneAfterChatHasExpired) {
    for (int i = 0; i < 20; ++i) say(alice, "before");
    say(carol, "elsewhere", "OTHERS");
    const std::uint64_t rude = say(bob, "rude");
    for (int i = 0; i < 9; ++i) say(alice, "after");
    ASSERT_EQ(report(alice, bob, rude), "ok");

    db->exec("UPDATE chat SET at = strftime('%Y-%m-%dT%H:%M:%SZ', 'now', iif(text = 'after', '-29 days', '-31 days'))");
    expire();
    EXPECT_EQ(ask("SELECT group_concat(DISTINCT text) FROM chat"), "after");
    EXPECT_EQ(ask("SELECT text FROM v_reports"), "rude");
    EXPECT_EQ(ask("SELECT group_concat(n || text) FROM"
                  " (SELECT count(*) AS n, text FROM v_report_lines GROUP BY text ORDER BY min(position))"),
              "14before,1rude,5after");

    db->exec("UPDATE reports SET at = strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-91 days')");
    expire();
    EXPECT_EQ(ask("SELECT (SELECT count(*) FROM reports) + count(*) FROM report_lines"), "0");
}

TEST_F(Moderation, ADeletedPlayersWordsLeaveTheChatAndTheReports) {
    say(alice, "mine");
    ASSERT_EQ(report(alice, bob, say(bob, "rude"), "also mine"), "ok");
    delete_player(*db, alice);
    EXPECT_EQ(ask("SELECT group_concat(text) FROM (SELECT text FROM chat UNION ALL SELECT text FROM report_lines)"),
              "rude,rude");
    EXPECT_EQ(ask("SELECT name || ifnull(reporter, '-') || reason FROM v_reports"), "Bob-");
    delete_player(*db, bob);
    EXPECT_EQ(ask("SELECT count(*) FROM reports"), "0");
}

TEST_F(Moderation, AReportMustBeOfAnotherPlayersOwnLineAndInPlainText) {
    const std::uint64_t line = say(bob, "hello");
    EXPECT_EQ(report(alice, carol, line), "invalid_report");
    EXPECT_EQ(report(alice, bob, line + 2), "invalid_report");
    EXPECT_EQ(report(bob, bob, line), "invalid_report");
    EXPECT_EQ(report(alice, {"nobody"}, 0), "unknown_player");
    EXPECT_EQ(report(alice, bob, line, "\x1b[2J"), "invalid_report");
    EXPECT_EQ(report(alice, bob, line, std::string(kLongestReason + 1, 'x')), "invalid_report");
    EXPECT_EQ(ask("SELECT count(*) FROM reports"), "0");
}

TEST_F(Moderation, OnePlayerCannotFillTheDisk) {
    say(alice, "mine");
    const std::int64_t steps_at_first = test::steps_taken(*db, [&] { say(bob, "first"); });
    for (int i = 0; i < kChatLinesKeptOfAPlayer; ++i) say(bob, "more");
    EXPECT_LT(test::steps_taken(*db, [&] { say(bob, "more"); }), 2 * steps_at_first);
    EXPECT_EQ(ask("SELECT count(*) FROM chat WHERE text != 'mine'"), std::to_string(kChatLinesKeptOfAPlayer));
    EXPECT_EQ(ask("SELECT group_concat(text) FROM chat WHERE text != 'more'"), "mine");

    for (int i = 0; i < 2 * kReportsADay; ++i) EXPECT_EQ(report(bob, alice, 0, std::to_string(i / 2)), "ok");
    EXPECT_EQ(report(bob, alice, 0, "one more"), "too_many_requests");
    EXPECT_EQ(ask("SELECT count(*) FROM reports"), std::to_string(kReportsADay));

    for (int i = 1; i < 40; ++i) note_address(*db, bob, parse_ip("192.0.2." + std::to_string(i)));
    EXPECT_EQ(ask("SELECT count(*) || ' ' || max(address = '192.0.2.39') FROM addresses"), "16 1");
}

TEST_F(Moderation, ABanHidesScoresAndGivesUpTheirRanksUntilItEnds) {
    add_ended_run("a", alice, 5);
    add_ended_run("b", bob, 9);
    add_ban(*db, bob, "", 1h);
    EXPECT_EQ(board(), "1Alice5");
    add_ended_run("late", bob, 11);
    add_ban(*db, bob, "again", 2h);
    EXPECT_EQ(board(), "1Alice5");

    db->exec("UPDATE bans SET until = '2000-01-01T00:00:00Z'");
    expire();
    EXPECT_EQ(board(), "1Bob11,2Alice5");
}

TEST_F(Moderation, AnUnrankedRunGivesWayToThePlayersNextBestAndNeverReturns) {
    add_ended_run("a", alice, 5);
    add_ended_run("honest", bob, 4);
    add_ended_run("cheat", bob, 99);
    add_ended_run("worse cheat", bob, 50);
    EXPECT_EQ(unrank_run(*db, {"worse cheat"}), 0);
    add_ban(*db, bob, "", {});
    EXPECT_EQ(unrank_run(*db, {"cheat"}), 1);
    lift_ban(*db, bob);
    rank_run(*db, {"cheat"});
    EXPECT_EQ(board(), "1Alice5,2Bob4");
}

TEST_F(Moderation, ABanCoversTheHouseholdsThatWereLatelyUsedButNotThoseWhoAreTrusted) {
    note_address(*db, bob, parse_ip("192.0.2.1"));
    db->exec("UPDATE addresses SET at = strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-8 days')");
    note_address(*db, bob, parse_ip("2001:db8:0:1::5"));
    expire();
    add_ban(*db, bob, "", {});
    EXPECT_EQ(cover_addresses(*db, bob), 1);
    expire(Retention::none());

    const IpAddress neighbour = parse_ip("2001:db8:0:1::6");
    EXPECT_EQ(name_of(check_covered_address(*db, neighbour, {})), "banned");
    EXPECT_EQ(name_of(check_covered_address(*db, neighbour, alice)), "banned");
    EXPECT_EQ(name_of(check_covered_address(*db, parse_ip("2001:db8:0:2::5"), {})), "ok");
    EXPECT_EQ(name_of(check_covered_address(*db, parse_ip("192.0.2.1"), {})), "ok");
    set_allowed(*db, alice, true);
    EXPECT_EQ(name_of(check_covered_address(*db, neighbour, alice)), "ok");
    lift_ban(*db, bob);
    EXPECT_EQ(ask("SELECT count(*) FROM banned_addresses"), "0");
}

TEST_F(Moderation, AModeratorCannotShortenABanOrAMute) {
    set_moderator(*db, carol, true);
    add_ban(*db, bob, "cheat", {});
    add_mute(*db, bob, "rude", 2h);
    EXPECT_EQ(order(v1::Moderate::ACTION_BAN, bob, 1), "ok");
    EXPECT_EQ(order(v1::Moderate::ACTION_MUTE, bob, 1), "ok");
    EXPECT_EQ(ask("SELECT reason FROM v_bans WHERE until IS NULL"), "cheat");
    EXPECT_GT(load_standing(*db, bob).muted_seconds(), 3600U);
    EXPECT_EQ(order(v1::Moderate::ACTION_MUTE, bob, 0), "ok");
    EXPECT_EQ(ask("SELECT count(*) FROM v_mutes WHERE until IS NULL"), "1");
}

TEST_F(Moderation, ReportsAboutModeratorsAreForTheOperatorAlone) {
    set_moderator(*db, carol, true);
    ASSERT_EQ(report(alice, carol, 0), "ok");
    ASSERT_EQ(report(alice, bob, 0), "ok");
    const v1::Reports reports = load_reports(*db);
    EXPECT_EQ(reports.open_count(), 1U);
    ASSERT_EQ(reports.reports_size(), 1);
    EXPECT_EQ(reports.reports(0).name(), "Bob");

    v1::Moderate request;
    request.set_action(v1::Moderate::ACTION_DISMISS);
    request.set_player_id(bob.value);
    request.set_report_id(1);
    EXPECT_EQ(name_of(rejection_in(moderate(*db, {carol, "Carol"}, request, {}))), "invalid_report");
}

TEST(ModerationMigration, HidesTheScoresOfThoseWhoAreBannedAlready) {
    constexpr std::size_t kSchemaBefore = 13;
    const auto db = open_in_memory(kSchemaBefore);
    const PlayerId banned = add_guest(*db);
    const PlayerId pardoned = add_guest(*db);
    db->exec("INSERT INTO scores (player_id, mode, board, score, tiebreak) SELECT id, 'm', 'b', 1, 0 FROM players");
    execute(*db, "INSERT INTO bans (player_id, reason, until) VALUES (?, '', NULL), (?, '', '2000-01-01T00:00:00Z')",
            banned, pardoned);
    migrate(*db);
    EXPECT_EQ(query_text(*db, "SELECT group_concat(player_id) FROM v_leaderboard"), pardoned.value);
}

}  // namespace
}  // namespace leyline::server
