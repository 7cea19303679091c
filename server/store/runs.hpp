#pragma once

#include <optional>
#include <vector>

#include "server/store/ids.hpp"
#include "shared/match/mode.hpp"

namespace SQLite {
class Database;
}

// Writing runs, their checkpoints and their journals as rows.
namespace leyline::server {

// How many inputs a run has accepted since it began.
using InputCount = Quantity<struct InputCountTag, std::int64_t>;

using JournalBytes = Quantity<struct JournalBytesTag, std::int64_t>;

struct JournalExtent {
    JournalBytes bytes;
    bool cut = false;  // it has outgrown its limit, and reaches back only to the checkpoint
};

// What a piece of a journal takes as a row.
[[nodiscard]] JournalBytes stored_size(const v1::Journal& piece);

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
    bool cuts_journal = false;  // all that came before the checkpoint is to be forgotten
};

struct SeatHolder {
    PlayerId player;
    std::string name;
    bool left = false;
};

// `players` are in the order of their seats.
void insert_run(SQLite::Database& db, const RunId& run, std::span<const PlayerId> players, const Rules& rules,
                const v1::MatchSetup& setup, v1::SavedRun::Kind kind);

void write_progress(SQLite::Database& db, const RunId& run, const RunProgress& progress);

// Closes a run for good, and ranks it. One that has no outcome yet is abandoned.
void end_run(SQLite::Database& db, const RunId& run);

// Takes a player out of a saved run, which ends if nobody else is in it. Returns the seat if the run goes on.
std::optional<Seat> give_up_seat(SQLite::Database& db, const RunId& run, const PlayerId& player);

// Closes the runs that a crash left open and that nobody can continue.
void end_unsaved_runs(SQLite::Database& db);

// In the order of the seats. A seat whose player has been deleted counts as left.
[[nodiscard]] std::vector<SeatHolder> seat_holders(SQLite::Database& db, const RunId& run, std::size_t seats);

}  // namespace leyline::server
