#pragma once

#include <filesystem>
#include <memory>

#include "server/tasks/task_thread.hpp"
#include "shared/match/rejection.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server {

// A thread with a read-only connection of its own, beside the writer.
class Reader {
public:
    explicit Reader(const std::filesystem::path& database);
    ~Reader();

    // The work sees one state of the database, with all that was committed before this call. `done` is called on the
    // reader's thread, or at once if the queue is full.
    void read(std::function<void(SQLite::Database&)> work, const std::function<void(const Verdict&)>& done);

    // Drops what is queued, and closes the connection.
    void stop();

private:
    [[nodiscard]] Verdict perform(const std::function<void(SQLite::Database&)>& work);

    std::unique_ptr<SQLite::Database> db_;
    TaskThread thread_;
};

}  // namespace leyline::server
