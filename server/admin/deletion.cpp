#include "server/admin/deletion.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/runs.hpp"
#include "server/store/sql.hpp"
#include "shared/core/text.hpp"

namespace leyline::server::admin {
namespace {

constexpr int kRowsInAStep = 100;

// For each table whose rows go with their player, but for the seats and the mark of the deletion itself.
std::vector<std::string> deletions_of_some_rows(SQLite::Database& db) {
    std::vector<std::string> statements;
    auto tables = query(db,
                        "SELECT t.name, k.\"from\", (SELECT group_concat(name) FROM pragma_table_info(t.name) WHERE pk)"
                        " FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'"
                        " AND k.\"table\" = 'players' AND k.on_delete = 'CASCADE'"
                        " AND t.name NOT IN ('seats', 'incomplete_players')");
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

void begin_deletion(const Target& target, const Player& player, const std::string& actor) {
    const auto reader = open_for_reading(target.database);
    std::vector<std::pair<RunId, Seat>> open_seats;
    auto rows = query(*reader,
                      "SELECT id, seat FROM seats JOIN runs ON id = run_id"
                      " WHERE player_id = ? AND ended_at IS NULL AND NOT left_early",
                      player.id);
    while (rows.executeStep())
        open_seats.emplace_back(RunId{rows.getColumn(0).getString()}, Seat{rows.getColumn(1).getUInt()});
    for (const auto& [run, seat] : open_seats) {
        if (target.live != nullptr) target.live->vacate(run, seat);
    }
    target.write([&](SQLite::Database& db) {
        for (const auto& [run, seat] : open_seats) std::ignore = give_up_seat(db, run, player.id);
        execute(db, "INSERT OR IGNORE INTO incomplete_players (player_id) VALUES (?)", player.id);
        execute(db, "UPDATE players SET password_hash = NULL, owner = 0 WHERE id = ?", player.id);
        execute(db, "DELETE FROM tokens WHERE player_id = ?", player.id);
        audit(db, actor, "delete", &player, "");
    });
    spdlog::info("admin {}: delete {}", printable(actor), printable(player.name));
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

void delete_own_account(const Target& target, const Player& player, const std::function<void()>& on_closed) {
    if (query_text(*open_for_reading(target.database), "SELECT 1 FROM players WHERE id = ? AND owner", player.id)) {
        throw std::runtime_error("the owner of a save cannot delete it from inside the game");
    }
    begin_deletion(target, player, "player:" + player.name);
    on_closed();
    const Lease kept_out =
        target.live->send_away(player.id, reject(v1::Rejection::ACCOUNT_DELETED, "the account has been deleted"));
    finish_deletion(target, player.id);
}

void delete_incomplete_players(SQLite::Database& db) {
    while (const auto player = query_text(db, "SELECT player_id FROM incomplete_players")) delete_player(db, {*player});
}

}  // namespace leyline::server::admin
