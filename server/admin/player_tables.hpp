#pragma once

#include <string>
#include <vector>

namespace SQLite {
class Database;
}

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

}  // namespace leyline::server::admin
