#include "server/store/run_retention.hpp"

#include <vector>

#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

constexpr int kJournalsKept = 100;
constexpr std::int64_t kJournalBytesKept = 32 << 20;

// Such runs take no time to make, so they are all that a client could fill the disk with.
constexpr int kEmptyRunsKept = 1000;

void delete_journal_unless_kept(SQLite::Database& db, const RunId& run) {
    execute(db,
            "DELETE FROM journals WHERE run_id ="
            " (SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM seats WHERE run_id = ?1 AND list = 'journal'))",
            run);
}

void stop_keeping_journal(SQLite::Database& db, const RunId& run, const PlayerId& player) {
    execute(db,
            "UPDATE seats SET list = (SELECT 'empty' FROM runs WHERE id = ?1 AND score = 0"
            " AND NOT EXISTS (SELECT 1 FROM ledger WHERE run_id = ?1)) WHERE run_id = ?1 AND +player_id = ?2",
            run, player);
    delete_journal_unless_kept(db, run);
}

// A journal is the proof of a place on a board. Past the limits, those of daily challenges go first.
void limit_journals(SQLite::Database& db, const PlayerId& player, const RunId& just_ended) {
    auto rows = query(db,
                      "SELECT id, journal_bytes,"
                      " row_number() OVER (PARTITION BY mode ORDER BY id != ?2, ended_at DESC, id DESC) = 1 AS latest,"
                      " EXISTS (SELECT 1 FROM scores WHERE player_id = ?1 AND mode = r.mode AND board = r.board"
                      "         AND run_id = r.id) AS ranked"
                      " FROM seats JOIN runs r ON id = run_id WHERE player_id = ?1 AND list = 'journal'"
                      " ORDER BY latest DESC, day IS NOT NULL, id DESC",
                      player, just_ended);
    std::vector<RunId> dropped;
    int count = 0;
    std::int64_t bytes = 0;
    while (rows.executeStep()) {
        const bool wanted = rows.getColumn("latest").getInt() != 0 || rows.getColumn("ranked").getInt() != 0;
        if (wanted) bytes += rows.getColumn("journal_bytes").getInt64();
        if (!wanted || ++count > kJournalsKept || bytes > kJournalBytesKept) {
            dropped.push_back({rows.getColumn("id").getString()});
        }
    }
    for (const RunId& run : dropped) stop_keeping_journal(db, run, player);
}

void limit_empty_runs(SQLite::Database& db, const PlayerId& player) {
    execute(db,
            "DELETE FROM runs WHERE id IN (SELECT run_id FROM seats INDEXED BY seats_by_list"
            " WHERE player_id = ? AND list = 'empty' ORDER BY run_id DESC LIMIT -1 OFFSET ?)",
            player, kEmptyRunsKept);
}

}  // namespace

void retain_after_end(SQLite::Database& db, const RunId& run) {
    execute(db,
            "UPDATE seats SET list = (SELECT 'journal' FROM runs WHERE id = ?1 AND journal_bytes > 0"
            " AND NOT journal_cut AND NOT left_early"
            " AND (outcome != 'abandoned' OR EXISTS (SELECT 1 FROM scores WHERE run_id = ?1))) WHERE run_id = ?1",
            run);
    std::vector<std::pair<PlayerId, bool>> players;
    auto seats = query(db, "SELECT player_id, list IS NOT NULL FROM seats WHERE run_id = ?", run);
    while (seats.executeStep()) {
        players.emplace_back(PlayerId{seats.getColumn(0).getString()}, seats.getColumn(1).getInt() != 0);
    }
    for (const auto& [player, keeps_journal] : players) {
        keeps_journal ? limit_journals(db, player, run) : stop_keeping_journal(db, run, player);
        limit_empty_runs(db, player);
    }
}

}  // namespace leyline::server
