#pragma once

#include <memory>

#include "server/admin/player_tables.hpp"
#include "server/admin/rows.hpp"

// One player's rows, as a JSON file that another realm can take in.
namespace leyline::server::admin {

[[nodiscard]] std::string export_player(SQLite::Database& db, const Player& player);

// The same for the player to hold: without their password's hash, anything that would let them foresee a run, or what
// is their partners'. Saved games therefore stay behind. Throws std::runtime_error if it would be too large.
[[nodiscard]] std::string export_own_account(SQLite::Database& db, const Player& player);

// A realm in memory, of today's schema, that holds the file's player and nobody else. Throws std::runtime_error with
// the cause.
[[nodiscard]] std::unique_ptr<SQLite::Database> read_export(const std::string& text);

}  // namespace leyline::server::admin
