#pragma once

#include <functional>

#include "server/store/runs.hpp"
#include "shared/match/journalled_match.hpp"

// Reading runs back. These throw std::runtime_error, with the cause, if the rows are damaged.
namespace leyline::server {

struct StoredRun {
    v1::MatchSetup setup;
    std::string content_hash;
    v1::Checkpoint checkpoint;
    v1::Journal journal;  // since the checkpoint; empty if other rules wrote it
    InputCount inputs;
};

// Empty if the run has ended.
[[nodiscard]] std::optional<StoredRun> load_run(SQLite::Database& db, const RunId& run, const Mode& mode);

// The match as it stood. It gives up after a few seconds, so that no run can hold up the others' return.
[[nodiscard]] JournalledMatch restore_match(const Rules& rules, const StoredRun& run);

// Appends the inputs after the first `included`, and returns how many the run has had in all.
InputCount read_journal_after(SQLite::Database& db, const RunId& run, InputCount included, v1::Journal& journal);

[[nodiscard]] JournalExtent journal_extent(SQLite::Database& db, const RunId& run);

// False for a backup, or a stopped realm, that is still of schema 6.
[[nodiscard]] bool journals_can_be_cut(SQLite::Database& db);

[[nodiscard]] std::string load_content(SQLite::Database& db, const std::string& hash);

// Restores every saved run and reads every journal. Returns what is wrong, a line for each run.
[[nodiscard]] std::vector<std::string> find_damaged_runs(SQLite::Database& db,
                                                         const std::function<const Mode*(std::string_view)>& find_mode);

}  // namespace leyline::server
