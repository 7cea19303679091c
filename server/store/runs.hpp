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

struct SeatHolder {
    PlayerId player;
    std::string name;
    bool left = false;
};

struct StoredRun {
    v1::MatchSetup setup;
    std::string content_hash;
    v1::Checkpoint checkpoint;
    v1::Journal journal;  // since the checkpoint; empty if other rules wrote it
    InputCount inputs;
};

// `players` are in the order of their seats. A daily challenge is ranked if it is the host's first of its day.
void insert_run(SQLite::Database& db, const RunId& run, std::span<const PlayerId> players, const Rules& rules,
                const v1::MatchSetup& setup);

void write_progress(SQLite::Database& db, const RunId& run, const RunProgress& progress);

// Closes a run for good, and ranks it. One that has no outcome yet is abandoned.
void end_run(SQLite::Database& db, const RunId& run);

// Takes a player out of a saved run, which ends if nobody else is in it. Returns the seat if the run goes on.
std::optional<Seat> give_up_seat(SQLite::Database& db, const RunId& run, const PlayerId& player);

// Closes the runs that a crash left open and that nobody can continue.
void end_unsaved_runs(SQLite::Database& db);

[[nodiscard]] std::vector<v1::SavedRun> saved_runs(SQLite::Database& db, const PlayerId& player);

// In the order of the seats. A seat whose player has been deleted counts as left.
[[nodiscard]] std::vector<SeatHolder> seat_holders(SQLite::Database& db, const RunId& run, std::size_t seats);

// Empty if the run has ended. These throw std::runtime_error if its rows are damaged.
[[nodiscard]] std::optional<StoredRun> load_run(SQLite::Database& db, const RunId& run, const Mode& mode);

// Appends the inputs after the first `included`, and returns how many the run has had in all.
InputCount read_journal_after(SQLite::Database& db, const RunId& run, InputCount included, v1::Journal& journal);

[[nodiscard]] std::string load_content(SQLite::Database& db, const std::string& hash);

}  // namespace leyline::server
