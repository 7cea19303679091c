#pragma once

#include "server/store/ids.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server {

// Holds what the players of a run that has just been ended and ranked keep of their past runs to its limits.
void retain_after_end(SQLite::Database& db, const RunId& run);

}  // namespace leyline::server
