#pragma once

#include "server/admin/restore.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server::admin {

// Repeats in `restored` the deletions, bans, password resets and other moderation that only `replaced` knows of, and
// takes its newer passwords and sign-in tokens. Adds a note for each that cannot be repeated. Throws std::runtime_error
// if none can.
[[nodiscard]] CarriedOver carry_over(SQLite::Database& replaced, SQLite::Database& restored,
                                     std::vector<std::string>& notes);

}  // namespace leyline::server::admin
