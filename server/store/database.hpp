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

// Whether a realm has ever been committed to this file. Throws std::runtime_error if it is no database at all.
[[nodiscard]] bool holds_realm(const std::filesystem::path& file);

// Makes the database or brings it up to date, keeping a copy of an older one beside it first.
// A damaged, foreign or newer file is left untouched: this throws std::runtime_error with the cause.
[[nodiscard]] std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                              std::span<const EmbeddedFile> steps = migrations());

// Safe beside a running server. Refuses a file that is missing, foreign or from a newer release.
[[nodiscard]] std::unique_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& file);

// An empty realm of this schema, in memory.
[[nodiscard]] std::unique_ptr<SQLite::Database> open_in_memory(std::size_t version);

// Applies the steps that it lacks, in one transaction, so that a failure leaves what the older release still opens.
void migrate(SQLite::Database& db, std::span<const EmbeddedFile> steps = migrations());

}  // namespace leyline::server
