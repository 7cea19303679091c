#include "server/admin/import.hpp"

#include <fmt/format.h>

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

// Copies the file's rows into the realm, a few at a time. They go on from where the last call left off.
class RowCopier {
public:
    RowCopier(SQLite::Database& file, PlayerId player)
        : file_(&file), player_(std::move(player)), tables_(player_tables(file)) {}

    // Returns false when there are no more.
    bool copy_some(SQLite::Database& realm) {
        constexpr int kRowsCopiedInAStep = 50;
        const PlayerTable& table = tables_[table_];
        if (!rows_) rows_.emplace(select_portable(*file_, table, player_));
        SQLite::Statement insert = prepare_insert(realm, table, table.columns);
        for (int row = 0; row < kRowsCopiedInAStep; ++row) {
            if (!rows_->executeStep()) {
                rows_.reset();
                return ++table_ < tables_.size();
            }
            write_row(*rows_, insert);
        }
        return true;
    }

private:
    SQLite::Database* file_;
    PlayerId player_;
    std::vector<PlayerTable> tables_;
    std::size_t table_ = 0;
    std::optional<SQLite::Statement> rows_;
};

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
    RowCopier copier{*file, id};
    bool begun = false;
    const auto step = [&](SQLite::Database& db) {
        if (!begun) throw_if_refused(check_name_is_free(db, name));
        const bool more = copier.copy_some(db);
        if (!std::exchange(begun, true)) execute(db, "INSERT INTO incomplete_players (player_id) VALUES (?)", id);
        if (more) return true;
        execute(db, "DELETE FROM incomplete_players WHERE player_id = ?", id);
        execute(db, "UPDATE players SET password_hash = ? WHERE id = ?",
                own_password.empty() ? request.password_hash : own_password, id);
        audit(db, request.actor, "import", &player, request.file);
        return false;
    };
    try {
        target.write_in_pieces(step);
    } catch (const std::exception&) {
        if (begun) run_behind_barrier("undoing an import", [&] { finish_deletion(target, id); });
        throw;
    }
    return {player, true, own_password.empty()};
}

}  // namespace leyline::server::admin
