#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace SQLite {
class Database;
}

// The database as a file. These throw std::runtime_error with the cause.
namespace leyline::server::admin {

// Safe beside a running server. Refuses a file that is missing, foreign or from a newer release.
[[nodiscard]] std::unique_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& file);

// Damage, rows that point at nothing, and balances that are not the sum of their ledger.
[[nodiscard]] std::vector<std::string> find_problems(SQLite::Database& db);

// Copies the database as it stands at one moment, without holding up its writer. `copy` is private to its owner, and
// appears whole or not at all. Setting `cancelled` makes it throw.
void back_up(const std::filesystem::path& database, const std::filesystem::path& copy,
             const std::atomic<bool>& cancelled = false);

// Checks `backup`, calls `last_chance`, then makes it the database of a stopped server's folder, and notes that in its
// audit table. Returns where the replaced database is kept, or nothing if there was none.
std::filesystem::path restore(const std::filesystem::path& data, const std::filesystem::path& backup,
                              const std::string& actor, const std::function<void()>& last_chance);

// With its write-ahead log.
[[nodiscard]] std::uintmax_t database_bytes(const std::filesystem::path& database);

// For file names: 20270131T180500Z.
inline constexpr const char* kStampFormat = "%Y%m%dT%H%M%SZ";
[[nodiscard]] std::string stamp(std::chrono::sys_seconds time);

}  // namespace leyline::server::admin
