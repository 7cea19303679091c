#pragma once

#include <functional>
#include <map>
#include <set>

#include "server/rooms/live_run.hpp"
#include "server/rooms/outbox.hpp"
#include "server/store/store.hpp"

namespace leyline::server {

// Carries one run's progress to the store. It has one write under way at a time, and gathers what happens meanwhile
// into the next, so a slow disk costs a run one checkpoint of memory and never a tick.
class RunWriter {
public:
    struct Receipt {
        std::map<Seat, v1::ProfileUpdate> updates;
        std::set<Seat> departed;
        v1::RunSummary summary;
        bool last = false;
        Verdict failure;
    };

    // `on_written` is posted to `home`. The owner must live until the last receipt.
    RunWriter(Store& store, Mailbox& home, const LiveRun& run, std::function<void(const Receipt&)> on_written);

    enum class Depth {
        Journal,     // the inputs and the tick reached
        Checkpoint,  // and the state
        Suspend,     // a checkpoint, and the last write until the run is resumed
        End,         // the last write ever
    };

    // Rewards always go with a checkpoint of the state that earned them.
    void write(JournalledMatch& game, Depth depth, std::vector<v1::ProfileChange> changes = {});

    // A checkpoint for a player who goes while others play on. Its receipt names the seat.
    void write_departure(JournalledMatch& game, Seat seat);

    // Makes the last write without asking the match, which has failed. The run stays as last saved.
    void give_up();

    [[nodiscard]] bool saves() const { return run_->saves; }

    // Whether the last write has been asked for.
    [[nodiscard]] bool finishing() const { return finishing_; }

private:
    struct Batch {
        std::optional<RunProgress> progress;
        std::vector<v1::ProfileChange> changes;
        std::set<Seat> departed;
        Depth depth = Depth::Journal;
    };

    struct Run {
        RunId id;
        const Mode* mode;
        std::vector<SeatHolder> holders;
        bool saves;
    };

    void send_pending();
    void take_receipt(const Receipt& receipt);
    static Receipt commit(SQLite::Database& db, const Run& run, const Batch& batch);

    Store* store_;
    Mailbox* home_;
    std::function<void(const Receipt&)> on_written_;
    std::shared_ptr<const Run> run_;
    InputCount inputs_;
    JournalExtent journal_;
    JournalBytes bytes_since_checkpoint_;
    std::optional<Batch> pending_;
    bool writing_ = false;
    bool finishing_ = false;
    bool fast_ = false;  // the game speed is raised
};

}  // namespace leyline::server
