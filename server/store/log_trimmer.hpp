#pragma once

#include <chrono>

struct sqlite3;

namespace leyline::server {

// Keeps a writer's write-ahead log short. SQLite by itself starts the log again only at a moment when nobody reads,
// which a busy reader never gives it, and does not give the space back.
class LogTrimmer {
public:
    // `patience` is the connection's own for locks. It must be destroyed before the connection is closed.
    LogTrimmer(sqlite3* writer, std::chrono::milliseconds patience);
    ~LogTrimmer();
    LogTrimmer(const LogTrimmer&) = delete;
    LogTrimmer& operator=(const LogTrimmer&) = delete;

private:
    void after_commit(int pages_in_log);

    sqlite3* writer_;
    std::chrono::milliseconds patience_;
    std::chrono::steady_clock::time_point next_wait_at_;
};

}  // namespace leyline::server
