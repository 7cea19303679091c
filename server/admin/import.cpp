#include "server/admin/import.hpp"

#include <fmt/format.h>

#include <span>

#include "server/accounts/player_rows.hpp"
#include "server/admin/deletion.hpp"
#include "server/admin/export_file.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "server/store/store.hpp"
#include "server/tasks/barrier.hpp"

namespace leyline::server::admin {
namespace {

void throw_if_refused(const Verdict& refusal) {
    if (refusal) throw std::runtime_error(refusal->detail() + "; choose another name with --name");
}

// An admin may give any name, but a file cannot claim one of the staff's.
Name name_for(const Player& original, const std::string& new_name) {
    const OrRejection<Name> parsed = parse_name(new_name.empty() ? original.name : new_name);
    throw_if_refused(rejection_in(parsed));
    if (new_name.empty()) throw_if_refused(check_new_name(std::get<Name>(parsed)));
    return std::get<Name>(parsed);
}

// Leaves the file's rows as they are to stand here: unranked, and with the runs ended that cannot go on.
void make_newcomer(SQLite::Database& file, const Name& name) {
    execute(file, "UPDATE players SET name = ?, name_key = ?, name_skeleton = ?, owner = 0", name.shown, name.key,
            name.skeleton);
    file.exec(
        "UPDATE runs SET board = NULL, imported = 1;"
        "UPDATE runs SET ended_at = strftime('%Y-%m-%dT%H:%M:%SZ'),"
        " outcome = iif(outcome = 'unfinished', 'abandoned', outcome)"
        " WHERE ended_at IS NULL AND id NOT IN (SELECT run_id FROM checkpoints);"
        "UPDATE seats SET list = (SELECT 'open' FROM runs WHERE id = run_id AND ended_at IS NULL AND NOT left_early)");
    for (const PlayerTable& table : player_tables(file)) {
        if (std::ranges::count(table.columns, "ranked") > 0)
            file.exec(fmt::format("UPDATE {} SET ranked = 0", table.name));
    }
}

// A partner may have brought the same run. Its setup holds its seed, so a stranger cannot claim a seat in one.
void check_shared_runs(SQLite::Database& file, SQLite::Database& realm) {
    auto runs = query(file,
                      "SELECT id, setup, id IN (SELECT run_id FROM checkpoints UNION SELECT run_id FROM journals"
                      " UNION SELECT run_id FROM applied_changes) FROM runs");
    auto here = query(realm, "SELECT setup FROM runs WHERE id = ?");
    while (runs.executeStep()) {
        here.reset();
        here.bind(1, runs.getColumn(0).getString());
        if (!here.executeStep()) continue;
        if (here.getColumn(0).getString() != runs.getColumn(1).getString() || runs.getColumn(2).getInt() != 0) {
            throw std::runtime_error("some of its rows of runs are not this player's");
        }
    }
}

// A few rows at a time. Finding the first may read the whole table, so the realm's writer does not wait for that.
void copy_table(const Target& target, SQLite::Database& file, const PlayerTable& table, const PlayerId& player) {
    SQLite::Statement rows = select_portable(file, table, player);
    if (!rows.executeStep()) return;
    target.write_in_pieces([&](SQLite::Database& realm) {
        constexpr int kRowsCopiedInAStep = 50;
        SQLite::Statement insert = prepare_insert(realm, table, table.columns);
        for (int row = 0; row < kRowsCopiedInAStep; ++row) {
            write_row(rows, insert);
            if (!rows.executeStep()) return false;
        }
        return true;
    });
}

}  // namespace

Arrival import_player(const Target& target, const std::string& contents, const ImportRequest& request) {
    const auto file = read_export(contents);
    const Player original{{query_text(*file, "SELECT id FROM players").value()},
                          query_text(*file, "SELECT name FROM players").value()};
    const PlayerId& id = original.id;
    const auto realm = open_for_reading(target.database);
    if (query_text(*realm, "SELECT 1 FROM incomplete_players WHERE player_id = ?", id)) finish_deletion(target, id);
    if (const auto name = query_text(*realm, "SELECT name FROM players WHERE id = ?", id)) return {{id, *name}};

    const Name name = name_for(original, request.new_name);
    make_newcomer(*file, name);
    check_shared_runs(*file, *realm);
    std::ignore = load_profile(*file, id);
    const std::string own_password = query_text(*file, "SELECT password_hash FROM players").value();
    file->exec("UPDATE players SET password_hash = NULL, essence = 0, coins = 0");

    const Player player{id, name.shown};
    const std::vector<PlayerTable> tables = player_tables(*file);
    target.write([&](SQLite::Database& db) {
        throw_if_refused(check_name_is_free(db, name));
        SQLite::Statement row = select_portable(*file, tables.front(), id);
        SQLite::Statement insert = prepare_insert(db, tables.front(), tables.front().columns);
        while (row.executeStep()) write_row(row, insert);
        execute(db, "INSERT INTO incomplete_players (player_id) VALUES (?)", id);
    });
    try {
        for (const PlayerTable& table : std::span{tables}.subspan(1)) copy_table(target, *file, table, id);
        target.write([&](SQLite::Database& db) {
            execute(db, "DELETE FROM incomplete_players WHERE player_id = ?", id);
            execute(db, "UPDATE players SET password_hash = ? WHERE id = ?",
                    own_password.empty() ? request.password_hash : own_password, id);
            audit(db, request.actor, "import", &player, request.file);
        });
    } catch (const std::exception&) {
        run_behind_barrier("undoing an import", [&] { finish_deletion(target, id); });
        throw;
    }
    return {player, true, own_password.empty()};
}

}  // namespace leyline::server::admin
