#pragma once

#include <SQLiteCpp/Statement.h>

#include <unordered_map>

namespace leyline::server {

// While one lives, its thread prepares each statement of its database only once. Preparing costs more than running
// most of ours. It must be destroyed before the database is closed.
class PreparedStatements {
public:
    explicit PreparedStatements(SQLite::Database& db);
    ~PreparedStatements();
    PreparedStatements(const PreparedStatements&) = delete;
    PreparedStatements& operator=(const PreparedStatements&) = delete;

    // Reset, and with nothing bound. Null if this thread keeps none for the database.
    [[nodiscard]] static SQLite::Statement* find(const SQLite::Database& db, const char* literal);

private:
    SQLite::Database* db_;
    std::unordered_map<const char*, SQLite::Statement> by_literal_;
};

}  // namespace leyline::server
