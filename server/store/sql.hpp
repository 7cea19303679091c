#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <optional>
#include <string>
#include <string_view>

#include "server/store/ids.hpp"
#include "server/store/prepared_statements.hpp"

// Statements take their SQL only as a literal and values only as parameters, so users' text stays text.
namespace leyline::server {

struct Blob {
    std::string_view bytes;
};

struct Sql {
    consteval Sql(const char* literal) : text(literal) {}
    const char* text;
};

template <typename Value>
void bind_value(SQLite::Statement& statement, int index, const Value& value) {
    if constexpr (std::is_same_v<Value, Blob>) {
        statement.bind(index, value.bytes.empty() ? "" : value.bytes.data(), static_cast<int>(value.bytes.size()));
    } else if constexpr (std::is_integral_v<Value>) {
        statement.bind(index, static_cast<std::int64_t>(value));
    } else if constexpr (std::is_floating_point_v<Value>) {
        statement.bind(index, static_cast<double>(value));
    } else if constexpr (requires { value.has_value(); }) {
        if (value) bind_value(statement, index, *value);
    } else if constexpr (requires { value.value; }) {
        bind_value(statement, index, value.value);
    } else {
        statement.bind(index, std::string{value});
    }
}

// Step through the rows with executeStep(). An empty optional is NULL.
template <typename... Values>
[[nodiscard]] SQLite::Statement query(SQLite::Database& db, Sql sql, const Values&... values) {
    SQLite::Statement statement{db, sql.text};
    [[maybe_unused]] int index = 0;
    (bind_value(statement, ++index, values), ...);
    return statement;
}

// Returns the number of rows changed.
template <typename... Values>
int execute(SQLite::Database& db, Sql sql, const Values&... values) {
    SQLite::Statement* prepared = PreparedStatements::find(db, sql.text);
    if (prepared == nullptr) return query(db, sql, values...).exec();
    [[maybe_unused]] int index = 0;
    (bind_value(*prepared, ++index, values), ...);
    return prepared->exec();
}

// The first column of the first row.
template <typename... Values>
[[nodiscard]] std::optional<std::string> query_text(SQLite::Database& db, Sql sql, const Values&... values) {
    SQLite::Statement row = query(db, sql, values...);
    return row.executeStep() ? std::optional{row.getColumn(0).getString()} : std::nullopt;
}

// Runs `work` inside a transaction, and undoes all of it if it throws.
template <typename Work>
void all_or_nothing(SQLite::Database& db, Work&& work) {
    execute(db, "SAVEPOINT step");
    try {
        std::forward<Work>(work)();
    } catch (...) {
        // After some errors SQLite has already undone the whole transaction, and the savepoint with it.
        db.tryExec("ROLLBACK TO step; RELEASE step");
        throw;
    }
    execute(db, "RELEASE step");
}

}  // namespace leyline::server
