#include "tests/bench/large_realm.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "shared/core/hash.hpp"

namespace leyline::test {
namespace {

using server::execute;

void add_runs_and_payments(SQLite::Database& db) {
    execute(db, "INSERT INTO contents VALUES (?, 'fishing', x'')", digest(""));
    db.exec(
        "CREATE TEMP TABLE played AS SELECT '00' || id || column1 AS run, id AS player FROM players, (VALUES (1), (2), "
        "(3))"
        " UNION ALL SELECT '00' || id, (SELECT id FROM players WHERE rowid = 1) FROM players;"
        "INSERT INTO runs (id, mode, map, difficulty, outcome, score, content_hash, rules_version, setup, ended_at)"
        " SELECT run, 'arcanum', '', '', 'lost', 1, hash, 1, x'', '2027-01-01T00:00:00Z' FROM played, contents;"
        "INSERT INTO seats (run_id, seat, player_id) SELECT run, 0, player FROM played;"
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50)"
        " INSERT INTO ledger (player_id, currency, amount, reason, key)"
        " SELECT id, 'coins', i, 'catch:perch', 'catch/' || i FROM players CROSS JOIN n");
}

void populate(SQLite::Database& db, int players, std::vector<std::string>& tokens) {
    const server::PreparedStatements prepared{db};
    db.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000; BEGIN");
    for (int i = 0; i < players; ++i) {
        const auto name = std::get<server::Name>(server::parse_name(fmt::format("player {}", i)));
        tokens.push_back(issue_token(db, std::get<server::PlayerId>(add_named_player(db, name, "no password"))));
    }
    add_runs_and_payments(db);
    db.exec(
        "INSERT INTO unlocks (player_id, mode, kind, item)"
        " SELECT id, 'arcanum', 'rune', column1 FROM players, (VALUES ('burn'), ('chill'), ('pierce'))");
    execute(db,
            "INSERT INTO scores (player_id, mode, board, score, tiebreak, ticks)"
            " SELECT id, 'fishing', ?1, rowid, 0, 0 FROM players"
            " UNION ALL SELECT id, 'tanabata', ?2, 40, 100, 70000 - 30000 * rowid / ?3 FROM players",
            LargeRealm::kWeights, LargeRealm::kPerfectWins, players);
    for (int i = 0; i < players * 3 / 10; ++i) {
        execute(db, "INSERT INTO arcanum_stories (player_id, story) VALUES (?, 'opening')", server::add_guest(db));
    }
    db.exec("UPDATE players SET last_seen_at = '2001-01-01T00:00:00Z' WHERE password_hash IS NULL; COMMIT");
}

}  // namespace

// Beside the program and not in /tmp, which may be in memory and would flatter the commits.
LargeRealm::LargeRealm(int players)
    : folder(std::filesystem::read_symlink("/proc/self/exe").parent_path() /
             fmt::format("large-realm-{}-{}", getpid(), players)) {
    fmt::print(stderr, "making {} players in {}\n", players, folder.string());
    populate(*server::open_database(folder / "leyline.db"), players, tokens);
    sync();
    server.emplace(folder,
                   std::vector<std::string>{"--testing", "--commands-per-second", "10000", "--log-level", "warning"});
}

LargeRealm::~LargeRealm() {
    server.reset();
    std::error_code ignored;
    remove_all(folder, ignored);
}

}  // namespace leyline::test
