#include "server/store/log_trimmer.hpp"

#include <sqlite3.h>

namespace leyline::server {
namespace {

constexpr int kPagesUntilCheckpoint = 1000;  // as SQLite's own hook, which this replaces
constexpr int kPagesUntilWaitingForReaders = 2000;

// Long enough for a request's read. A backup or an admin's shell is not waited for, nor asked often.
constexpr int kWaitForReadersMs = 10;
constexpr std::chrono::milliseconds kBetweenWaits{250};

}  // namespace

LogTrimmer::LogTrimmer(sqlite3* writer, std::chrono::milliseconds patience) : writer_(writer), patience_(patience) {
    sqlite3_exec(writer_, "PRAGMA journal_size_limit = 16777216", nullptr, nullptr, nullptr);
    const auto hook = [](void* self, sqlite3* /*db*/, const char* /*schema*/, int pages) {
        static_cast<LogTrimmer*>(self)->after_commit(pages);
        return SQLITE_OK;
    };
    sqlite3_wal_hook(writer_, hook, this);
}

LogTrimmer::~LogTrimmer() { sqlite3_wal_hook(writer_, nullptr, nullptr); }

void LogTrimmer::after_commit(int pages_in_log) {
    if (pages_in_log < kPagesUntilCheckpoint) return;
    const auto now = std::chrono::steady_clock::now();
    if (pages_in_log < kPagesUntilWaitingForReaders || now < next_wait_at_) {
        sqlite3_wal_checkpoint_v2(writer_, nullptr, SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
        return;
    }
    next_wait_at_ = now + kBetweenWaits;
    sqlite3_busy_timeout(writer_, kWaitForReadersMs);
    sqlite3_wal_checkpoint_v2(writer_, nullptr, SQLITE_CHECKPOINT_RESTART, nullptr, nullptr);
    sqlite3_busy_timeout(writer_, static_cast<int>(patience_.count()));
}

}  // namespace leyline::server
