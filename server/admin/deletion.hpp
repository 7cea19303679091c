#pragma once

#include "server/admin/target.hpp"

// Deleting a player of any size without holding up the others.
namespace leyline::server::admin {

// From here on nobody can sign in as the player, and what is left of them goes at the next start at the latest.
void begin_deletion(SQLite::Database& db, const PlayerId& player);

void finish_deletion(const Target& target, const PlayerId& player);

// Those whose import or deletion was cut short.
void delete_incomplete_players(SQLite::Database& db);

}  // namespace leyline::server::admin
