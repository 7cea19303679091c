#include "server/admin/deletion.hpp"

#include <fmt/format.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"

namespace leyline::server::admin {
namespace {

constexpr int kRowsInAStep = 100;

// For each table that points at players, but for the seats and the mark of the deletion itself.
std::vector<std::string> deletions_of_some_rows(SQLite::Database& db) {
    std::vector<std::string> statements;
    auto tables = query(db,
                        "SELECT t.name, k.\"from\", (SELECT group_concat(name) FROM pragma_table_info(t.name) WHERE pk)"
                        " FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'"
                        " AND k.\"table\" = 'players' AND t.name NOT IN ('seats', 'incomplete_players')");
    while (tables.executeStep()) {
        statements.push_back(fmt::format("DELETE FROM {0} WHERE ({2}) IN (SELECT {2} FROM {0} WHERE {1} = ? LIMIT {3})",
                                         tables.getColumn(0).getString(), tables.getColumn(1).getString(),
                                         tables.getColumn(2).getText("rowid"), kRowsInAStep));
    }
    return statements;
}

// Returns false if there was none.
bool delete_a_seat(SQLite::Database& db, const PlayerId& player) {
    const auto run = query_text(db, "SELECT run_id FROM seats WHERE player_id = ? LIMIT 1", player);
    if (!run) return false;
    execute(db, "DELETE FROM seats WHERE run_id = ? AND +player_id = ?", *run, player);
    execute(db, "DELETE FROM runs WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seats WHERE run_id = ?1)", *run);
    return true;
}

}  // namespace

void begin_deletion(SQLite::Database& db, const PlayerId& player) {
    execute(db, "INSERT OR IGNORE INTO incomplete_players (player_id) VALUES (?)", player);
    execute(db, "UPDATE players SET password_hash = NULL, owner = 0 WHERE id = ?", player);
    execute(db, "DELETE FROM tokens WHERE player_id = ?", player);
}

void finish_deletion(const Target& target, const PlayerId& player) {
    std::vector<std::string> left = deletions_of_some_rows(*open_for_reading(target.database));
    target.write_in_pieces([&](SQLite::Database& db) {
        // The ledger points at the runs, so they go last.
        while (!left.empty()) {
            SQLite::Statement some_rows{db, left.back()};
            some_rows.bind(1, player.value);
            if (some_rows.exec() > 0) return true;
            left.pop_back();
        }
        if (delete_a_seat(db, player)) return true;
        delete_player(db, player);
        return false;
    });
}

void delete_incomplete_players(SQLite::Database& db) {
    while (const auto player = query_text(db, "SELECT player_id FROM incomplete_players")) delete_player(db, {*player});
}

}  // namespace leyline::server::admin
