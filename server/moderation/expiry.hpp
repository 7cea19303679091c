#pragma once

#include "server/config/server_options.hpp"

namespace SQLite {
class Database;
}

// Deleting chat, reports and addresses that have been kept for their time, and mutes and bans that are over.
namespace leyline::server {

// It only reads, so that an idle server writes nothing.
[[nodiscard]] bool anything_has_expired(SQLite::Database& db, const Retention& kept);

// Few enough that the writer is not held up. Returns whether there were any.
bool delete_some_expired(SQLite::Database& db, const Retention& kept);

}  // namespace leyline::server
