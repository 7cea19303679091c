#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace SQLite {
class Database;
}

// The database as a file. These throw std::runtime_error with the cause.
namespace leyline::server::admin {

// Damage, rows that point at nothing, and balances that are not the sum of their ledger.
[[nodiscard]] std::vector<std::string> find_problems(SQLite::Database& db);

// Copies the database as it stands at one moment, without holding up its writer. `copy` is private to its owner, and
// appears whole or not at all. Setting `cancelled` makes it throw.
void back_up(const std::filesystem::path& database, const std::filesystem::path& copy,
             const std::atomic<bool>& cancelled = false);

// With its write-ahead log.
[[nodiscard]] std::uintmax_t database_bytes(const std::filesystem::path& database);

// For file names: 20270131T180500Z.
inline constexpr const char* kStampFormat = "%Y%m%dT%H%M%SZ";
[[nodiscard]] std::string stamp(std::chrono::sys_seconds time);

}  // namespace leyline::server::admin
