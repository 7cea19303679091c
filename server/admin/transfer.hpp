#pragma once

#include "server/admin/rows.hpp"

// One player's rows, as a JSON file that another realm can take in.
namespace leyline::server::admin {

[[nodiscard]] std::string export_player(SQLite::Database& db, const Player& player);

struct Arrival {
    Player player;
    bool imported = false;  // false if they were here already, and nothing changed
};

// Keeps the file's name for the player unless `new_name` is given. Throws std::runtime_error with the cause, so it
// must run inside a transaction.
[[nodiscard]] Arrival import_player(SQLite::Database& db, const std::string& file, const std::string& new_name);

}  // namespace leyline::server::admin
