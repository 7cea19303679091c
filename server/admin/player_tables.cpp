#include "server/admin/player_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "server/store/sql.hpp"

// Here SQL is put together at run time, but only from the names in this database's own schema.
namespace leyline::server::admin {
namespace {

constexpr const char* kRunsPlayed = "SELECT run_id FROM seats WHERE player_id = ?1";

// A party's saved game stays with the party.
constexpr const char* kRunsPlayedAlone =
    "SELECT run_id FROM seats mine WHERE player_id = ?1"
    " AND NOT EXISTS (SELECT 1 FROM seats WHERE run_id = mine.run_id AND player_id != ?1)";

struct ForeignKey {
    std::string parent;
    std::string columns;
    std::string parent_columns;
};

template <typename... Values>
std::vector<std::string> texts_of(SQLite::Database& db, Sql sql, const Values&... values) {
    std::vector<std::string> texts;
    auto rows = query(db, sql, values...);
    while (rows.executeStep()) texts.push_back(rows.getColumn(0).getString());
    return texts;
}

std::vector<std::string> portable_columns(SQLite::Database& db, const std::string& table) {
    return texts_of(db,
                    "SELECT name FROM pragma_table_info(?1)"
                    " WHERE NOT (name = 'id' AND type = 'INTEGER' AND pk = 1) ORDER BY cid",
                    table);
}

std::vector<ForeignKey> foreign_keys(SQLite::Database& db, const std::string& table) {
    std::vector<ForeignKey> keys;
    auto rows = query(db,
                      "SELECT \"table\", group_concat(\"from\"), group_concat(ifnull(\"to\","
                      "  (SELECT name FROM pragma_table_info(k.\"table\") WHERE pk = k.seq + 1)))"
                      " FROM pragma_foreign_key_list(?) k GROUP BY id",
                      table);
    while (rows.executeStep()) {
        keys.push_back({rows.getColumn(0).getString(), rows.getColumn(1).getString(), rows.getColumn(2).getString()});
    }
    return keys;
}

// Empty if the table has nothing to do with a player.
std::string condition_for(const std::vector<ForeignKey>& keys, const std::vector<PlayerTable>& known) {
    std::string through_run;
    std::string through_parent;
    for (const ForeignKey& key : keys) {
        const auto parent = std::ranges::find(known, key.parent, &PlayerTable::name);
        if (key.parent == "players") return key.columns + " = ?1";
        if (key.parent == "runs") {
            through_run = fmt::format("{} IN ({})", key.columns, kRunsPlayedAlone);
        } else if (parent != known.end() && !parent->shared) {
            if (key.parent_columns == "id") throw std::logic_error(key.parent + " is pointed at by its row numbers");
            through_parent = fmt::format("({}) IN (SELECT {} FROM {} WHERE {})", key.columns, key.parent_columns,
                                         key.parent, parent->condition);
        }
    }
    return through_parent.empty() ? through_run : through_parent;
}

SQLite::Statement select_owned(SQLite::Database& db, const PlayerTable& table, std::string_view what,
                               const PlayerId& player, std::string_view order) {
    SQLite::Statement rows{db, fmt::format("SELECT {} FROM {} WHERE {} {}", what, table.name, table.condition, order)};
    rows.bind(1, player.value);
    return rows;
}

std::string column_list(const std::vector<std::string>& columns) {
    return fmt::format("\"{}\"", fmt::join(columns, "\", \""));
}

}  // namespace

std::vector<PlayerTable> player_tables(SQLite::Database& db) {
    std::vector<PlayerTable> tables{
        {"players", {}, "id = ?1"},
        {"contents", {}, fmt::format("hash IN (SELECT content_hash FROM runs WHERE id IN ({}))", kRunsPlayed), true},
        {"runs", {}, fmt::format("id IN ({})", kRunsPlayed), true},
    };
    // Sign-ins, rankings, chat, moderation and visitors are the realm's own: a file must not bring a role, or a line.
    std::map<std::string, std::vector<ForeignKey>> waiting;
    for (const std::string& table : texts_of(
             db,
             "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN"
             " ('players', 'contents', 'runs', 'tokens', 'bans', 'scores', 'incomplete_players', 'chat', 'reports',"
             " 'report_lines', 'mutes', 'roles', 'allow_list', 'password_changes', 'addresses', 'banned_addresses',"
             " 'hidden_scores', 'unranked_runs', 'visitors', 'visitor_earnings', 'ratings')")) {
        waiting[table] = foreign_keys(db, table);
    }
    while (!waiting.empty()) {
        const auto ready = std::ranges::find_if(waiting, [&waiting](const auto& table) {
            return std::ranges::none_of(table.second, [&](const auto& key) { return waiting.contains(key.parent); });
        });
        if (ready == waiting.end()) throw std::logic_error("the schema's foreign keys run in a circle");
        const std::string condition = condition_for(ready->second, tables);
        if (!condition.empty()) tables.push_back({ready->first, {}, condition});
        waiting.erase(ready);
    }
    for (PlayerTable& table : tables) table.columns = portable_columns(db, table.name);
    return tables;
}

SQLite::Statement select_portable(SQLite::Database& db, const PlayerTable& table, const PlayerId& player) {
    const bool numbered = query_text(db, "SELECT 1 FROM pragma_table_info(?) WHERE name = 'id'", table.name) == "1";
    return select_owned(db, table, column_list(table.columns), player, numbered ? "ORDER BY id" : "");
}

std::size_t count_owned(SQLite::Database& db, const PlayerTable& table, const PlayerId& player) {
    auto count = select_owned(db, table, "count(*)", player, "");
    return count.executeStep() ? count.getColumn(0).getUInt() : 0;
}

SQLite::Statement prepare_insert(SQLite::Database& db, const PlayerTable& table,
                                 const std::vector<std::string>& columns) {
    return {db, fmt::format("INSERT INTO {} ({}) VALUES ({}) {}", table.name, column_list(columns),
                            fmt::join(std::vector(columns.size(), '?'), ", "),
                            table.shared ? "ON CONFLICT DO NOTHING" : "")};
}

}  // namespace leyline::server::admin
