#pragma once

#include <chrono>
#include <variant>

#include "server/config/subnet.hpp"
#include "server/store/ids.hpp"
#include "shared/match/rejection.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server {

using Banned = std::variant<PlayerId, Subnet>;

// Gives any ban of the same player or subnet the new reason and end, and returns what they are told. A length of zero
// is for good.
v1::Rejection add_ban(SQLite::Database& db, const Banned& who, const std::string& reason, std::chrono::seconds length);

// Returns false if there was none.
bool lift_ban(SQLite::Database& db, const Banned& who);

[[nodiscard]] Verdict check_ban(SQLite::Database& db, const PlayerId& player);
[[nodiscard]] Verdict check_ban(SQLite::Database& db, const IpAddress& address);

// Only a player's latest few are kept.
void note_address(SQLite::Database& db, const PlayerId& player, const IpAddress& address);

// Makes the player's ban cover the addresses that are noted for them. Returns how many it covers.
int cover_addresses(SQLite::Database& db, const PlayerId& player);

// Whether some player's ban covers the address. Moderators and those on the allow-list are trusted from anywhere, so
// that a neighbour's ban cannot keep them out. A newcomer has an empty id.
[[nodiscard]] Verdict check_covered_address(SQLite::Database& db, const IpAddress& address, const PlayerId& who);

}  // namespace leyline::server
