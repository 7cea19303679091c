#pragma once

namespace SQLite {
class Database;
}

namespace leyline::server {

// Looks at a few of the guests who have been away for long, and deletes those who have nothing at all but a token.
void expire_guests(SQLite::Database& db);

}  // namespace leyline::server
