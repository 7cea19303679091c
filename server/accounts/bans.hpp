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

// Replaces any ban of the same player or subnet, and returns what they are told. A length of zero is for good.
v1::Rejection add_ban(SQLite::Database& db, const Banned& who, const std::string& reason, std::chrono::seconds length);

// Returns false if there was none.
bool lift_ban(SQLite::Database& db, const Banned& who);

[[nodiscard]] Verdict check_ban(SQLite::Database& db, const PlayerId& player);
[[nodiscard]] Verdict check_ban(SQLite::Database& db, const IpAddress& address);

}  // namespace leyline::server
