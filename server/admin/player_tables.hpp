#pragma once

#include <string>
#include <vector>

#include "server/store/ids.hpp"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace leyline::server::admin {

struct PlayerTable {
    std::string name;
    std::vector<std::string> columns;  // without a row number, which means nothing in another realm
    std::string condition;             // SQL that picks the rows of the player whose id is ?1
    bool shared = false;               // a partner's import may have brought the same rows
};

// The tables that move with a player, each after those that it points at. They are found by following the schema's
// foreign keys, so a new mode's tables need no mention here.
[[nodiscard]] std::vector<PlayerTable> player_tables(SQLite::Database& db);

// The player's rows of the table, in the order in which they were made.
[[nodiscard]] SQLite::Statement select_portable(SQLite::Database& db, const PlayerTable& table, const PlayerId& player);
[[nodiscard]] std::size_t count_owned(SQLite::Database& db, const PlayerTable& table, const PlayerId& player);

// `columns` must be among the table's.
[[nodiscard]] SQLite::Statement prepare_insert(SQLite::Database& db, const PlayerTable& table,
                                               const std::vector<std::string>& columns);

}  // namespace leyline::server::admin
