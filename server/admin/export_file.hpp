#pragma once

#include <memory>

#include "server/admin/player_tables.hpp"
#include "server/admin/rows.hpp"

// One player's rows, as a JSON file that another realm can take in.
namespace leyline::server::admin {

[[nodiscard]] std::string export_player(SQLite::Database& db, const Player& player);

// A realm in memory, of today's schema, that holds the file's player and nobody else. Throws std::runtime_error with
// the cause.
[[nodiscard]] std::unique_ptr<SQLite::Database> read_export(const std::string& text);

}  // namespace leyline::server::admin
