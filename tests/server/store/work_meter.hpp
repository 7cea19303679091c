#pragma once

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include <cstdint>

namespace leyline::test {

// How many steps of SQLite's machine the work takes. Unlike its time, that is the same on every run.
template <typename Work>
std::int64_t steps_taken(SQLite::Database& db, Work&& work) {
    std::int64_t steps = 0;
    sqlite3_progress_handler(
        db.getHandle(), 1, [](void* count) { return ++*static_cast<std::int64_t*>(count), 0; }, &steps);
    std::forward<Work>(work)();
    sqlite3_progress_handler(db.getHandle(), 0, nullptr, nullptr);
    return steps;
}

}  // namespace leyline::test
