#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "shared/core/embedded_file.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server {

// migrations/*.sql. The n-th takes a database from user_version n-1 to n.
[[nodiscard]] std::span<const EmbeddedFile> migrations();

// Throws std::runtime_error if it is not a Leyline database, or is from a newer release.
[[nodiscard]] std::size_t schema_version(SQLite::Database& db, std::size_t newest_known = migrations().size());

// Makes the database or brings it up to date, keeping a copy of an older one beside it first.
// A damaged, foreign or newer file is left untouched: this throws std::runtime_error with the cause.
[[nodiscard]] std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                              std::span<const EmbeddedFile> steps = migrations());

}  // namespace leyline::server
