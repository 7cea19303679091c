#include "server/store/prepared_statements.hpp"

namespace leyline::server {
namespace {

thread_local PreparedStatements* of_this_thread = nullptr;

}  // namespace

PreparedStatements::PreparedStatements(SQLite::Database& db) : db_(&db) { of_this_thread = this; }
PreparedStatements::~PreparedStatements() { of_this_thread = nullptr; }

SQLite::Statement* PreparedStatements::find(const SQLite::Database& db, const char* literal) {
    if (of_this_thread == nullptr || of_this_thread->db_ != &db) return nullptr;
    SQLite::Statement& statement = of_this_thread->by_literal_.try_emplace(literal, db, literal).first->second;
    statement.tryReset();
    statement.clearBindings();
    return &statement;
}

}  // namespace leyline::server
