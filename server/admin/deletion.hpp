#pragma once

#include "server/admin/target.hpp"

// Deleting a player of any size without holding up the others.
namespace leyline::server::admin {

// The player gives up their seats. From here on nobody can sign in as them, and what is left of them goes at the next
// start at the latest.
void begin_deletion(const Target& target, const Player& player, const std::string& actor);

void finish_deletion(const Target& target, const PlayerId& player);

// Both, for a player who is signed in and asks. `on_closed` is called between the two.
void delete_own_account(const Target& target, const Player& player, const std::function<void()>& on_closed);

// Those whose import or deletion was cut short.
void delete_incomplete_players(SQLite::Database& db);

}  // namespace leyline::server::admin
