#pragma once

#include <optional>
#include <vector>

#include "server/store/ids.hpp"
#include "shared/match/mode.hpp"

namespace SQLite {
class Database;
}

// Runs, their checkpoints and their journals, as rows.
namespace leyline::server {

// How many inputs a run has accepted since it began.
using InputCount = Quantity<struct InputCountTag, std::int64_t>;

struct CountedCheckpoint {
    v1::Checkpoint checkpoint;
    InputCount inputs;
};

// All that has become of a run since it was last written.
struct RunProgress {
    v1::RunSummary summary;
    Ticks tick{};
    v1::Journal journal;
    InputCount inputs;  // up to the end of the journal
    std::optional<CountedCheckpoint> checkpoint;
    std::uint32_t rules_version = 0;
};

struct StoredRun {
    RunId id;
    Seat seat;
    v1::MatchSetup setup;
    std::string content_hash;
    v1::Checkpoint checkpoint;
    v1::Journal journal;  // since the checkpoint; empty if other rules wrote it
    InputCount inputs;
};

void insert_run(SQLite::Database& db, const RunId& run, const PlayerId& host, const Rules& rules,
                const v1::MatchSetup& setup);

void write_progress(SQLite::Database& db, const RunId& run, const RunProgress& progress);

// Closes a run for good. One that has no outcome yet is abandoned.
void end_run(SQLite::Database& db, const RunId& run);

// Closes the runs that a crash left open and that nobody can continue.
void end_unsaved_runs(SQLite::Database& db);

[[nodiscard]] std::vector<v1::SavedRun> saved_runs(SQLite::Database& db, const PlayerId& player);

// Throws std::runtime_error if its rows are damaged.
[[nodiscard]] StoredRun load_run(SQLite::Database& db, const RunId& run, const PlayerId& player, const Mode& mode);

[[nodiscard]] std::string load_content(SQLite::Database& db, const std::string& hash);

}  // namespace leyline::server
