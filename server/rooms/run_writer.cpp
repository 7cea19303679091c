#include "server/rooms/run_writer.hpp"

#include <spdlog/spdlog.h>

#include "server/progress/profiles.hpp"
#include "server/progress/visitors.hpp"
#include "server/store/sql.hpp"
#include "server/tasks/barrier.hpp"

namespace leyline::server {
namespace {

// Hours of a person's play. Past it, the journal reaches back only to the checkpoint.
constexpr JournalBytes kLongestJournal{4 << 20};

// A paused match takes inputs but no ticks, so its checkpoints cannot go by time alone.
constexpr JournalBytes kMostJournalBetweenCheckpoints{128 << 10};

}  // namespace

RunWriter::RunWriter(Store& store, Mailbox& home, const LiveRun& run, std::function<void(const Receipt&)> on_written)
    : store_(&store),
      home_(&home),
      on_written_(std::move(on_written)),
      run_(std::make_shared<const Run>(
          Run{run.id, &run.rules->mode(), run.holders, run.game.match().save().has_value()})),
      inputs_(run.inputs),
      journal_(run.journal) {}

void RunWriter::write(JournalledMatch& game, Depth depth, std::vector<v1::ProfileChange> changes) {
    if (!changes.empty()) depth = std::max(depth, Depth::Checkpoint);
    const v1::Journal journal = game.take_journal();
    if (!saves() && depth == Depth::Journal) return;
    const JournalBytes size = saves() ? stored_size(journal) : JournalBytes{};
    journal_.bytes += size;
    bytes_since_checkpoint_ += size;
    if (bytes_since_checkpoint_ > kMostJournalBetweenCheckpoints) depth = std::max(depth, Depth::Checkpoint);

    // Whatever can throw comes first, so that a failing match leaves no reward without its checkpoint.
    v1::RunSummary summary = game.match().summary();
    auto checkpoint = depth == Depth::Checkpoint || depth == Depth::Suspend ? game.checkpoint() : std::nullopt;

    fast_ = game.match().pace().speed > 1;
    Batch& batch = pending_ ? *pending_ : pending_.emplace(Batch{});
    batch.depth = std::max(batch.depth, depth);
    std::ranges::move(changes, std::back_inserter(batch.changes));

    RunProgress& progress = batch.progress ? *batch.progress : batch.progress.emplace();
    progress.summary = std::move(summary);
    progress.tick = Ticks{journal.reached_tick()};
    progress.rules_version = run_->mode->rules_version();
    if (saves()) {
        progress.journal.MergeFrom(journal);
        progress.inputs = inputs_ += InputCount{journal.entries_size()};
    }
    if (checkpoint) {
        progress.checkpoint = {std::move(*checkpoint), inputs_};
        bytes_since_checkpoint_ = {};
        journal_.cut = journal_.cut || journal_.bytes > kLongestJournal;
        progress.cuts_journal = journal_.cut;
        if (journal_.cut) progress.journal.Clear();
    }
    send_pending();
}

void RunWriter::write_departure(JournalledMatch& game, Seat seat) {
    (pending_ ? *pending_ : pending_.emplace(Batch{})).departed.insert(seat);
    write(game, Depth::Checkpoint, game.match().take_changes());
}

void RunWriter::give_up() {
    (pending_ ? *pending_ : pending_.emplace(Batch{})).depth = saves() ? Depth::Suspend : Depth::End;
    send_pending();
}

void RunWriter::send_pending() {
    finishing_ = finishing_ || (pending_ && pending_->depth >= Depth::Suspend);
    if (writing_ || !pending_) return;
    writing_ = true;
    const auto receipt = std::make_shared<Receipt>();
    const bool last = pending_->depth >= Depth::Suspend;
    const auto insist = pending_->depth == Depth::Journal && !fast_ ? &Store::insist_at_leisure : &Store::insist;
    (store_->*insist)([run = run_, batch = *std::exchange(pending_, std::nullopt),
                       receipt](SQLite::Database& db) { *receipt = commit(db, *run, batch); },
                      [this, home = home_, receipt, last](const Verdict& failure) {
                          if (failure) *receipt = {.failure = failure};
                          receipt->last = last;
                          home->post([this, receipt] { take_receipt(*receipt); });
                      });
}

void RunWriter::take_receipt(const Receipt& receipt) {
    writing_ = false;
    // Later pieces of the journal would not follow on from what is stored.
    if (receipt.failure && pending_) pending_->progress.reset();
    run_behind_barrier("telling the players of a write", [&] { on_written_(receipt); });
    send_pending();
}

RunWriter::Receipt RunWriter::commit(SQLite::Database& db, const Run& run, const Batch& batch) {
    Receipt receipt{.departed = batch.departed};
    if (batch.progress) {
        write_progress(db, run.id, *batch.progress);
        receipt.summary = batch.progress->summary;
    }
    for (const v1::ProfileChange& change : batch.changes) {
        const Seat seat{change.seat()};
        auto& paid = *receipt.updates[seat].mutable_payments();
        try {
            all_or_nothing(db, [&] {
                const PlayerId& player = run.holders.at(seat.value).player;
                // A run that is never saved is never played again, and needs no such notes.
                if (run.saves && !note_change(db, run.id, player, change)) return;
                if (is_visitor(db, player)) return hold_earnings(db, player, run.id, change);
                const auto made = apply_change(db, player, run.mode->id(), run.id, change);
                paid.Add(made.begin(), made.end());
            });
        } catch (const std::exception& error) {
            // One purchase that an admin's edit has made unaffordable must not take the other rewards with it.
            if (is_passing_trouble(error)) throw;
            spdlog::error("run {}: the change {} was refused: {}", run.id.value, change.key(), error.what());
        }
    }
    if (batch.depth == Depth::End) end_run(db, run.id);
    for (Seat seat; seat.value < run.holders.size(); ++seat.value) {
        const PlayerId& player = run.holders[seat.value].player;
        const bool concerned =
            batch.depth >= Depth::Suspend || batch.departed.contains(seat) || receipt.updates.contains(seat);
        if (concerned && query_text(db, "SELECT 1 FROM players WHERE id = ?", player)) {
            *receipt.updates[seat].mutable_profile() = load_profile(db, player);
        } else {
            receipt.updates.erase(seat);
        }
    }
    return receipt;
}

}  // namespace leyline::server
