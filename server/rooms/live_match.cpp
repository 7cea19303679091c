#include "server/rooms/live_match.hpp"

#include <spdlog/spdlog.h>

#include <ranges>

#include "server/metrics/metrics.hpp"
#include "shared/core/prefetch.hpp"
#include "shared/core/text.hpp"
#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::server {
namespace {

// Bounds how much a resumed run has to replay, and how much it loses if the rules have changed meanwhile.
constexpr Ticks kCheckpointEvery = std::chrono::seconds{30};

// A crash may lose this much play, and the time that one commit takes.
constexpr Ticks kJournalEvery = Ticks{30};

// This many matches write in the same three frames: enough to share a commit, too few to make those frames late.
constexpr unsigned kMatchesInACommit = 100;

constexpr int kQuietTurnsUntilIdle = 5 * kTicksPerSecond / kFramesPerSnapshot;

// At a higher game speed more ticks pass during a commit, so fewer may wait for one.
Ticks most_unwritten(int speed) {
    constexpr Ticks kMostLost{60};
    constexpr Ticks kTimeToCommit = std::chrono::duration_cast<Ticks>(std::chrono::milliseconds{200});
    return std::min(kJournalEvery, kMostLost - speed * kTimeToCommit);
}

// It goes into the journal, so it has only what a match can use.
v1::Profile loadout_of(const Member& member) {
    v1::Profile loadout = member.profile;
    loadout.clear_saved_runs();
    return loadout;
}

}  // namespace

template <typename Action>
void LiveMatch::guarded(Action&& action) {
    if (state_ != State::Playing) return;
    try {
        take_owed_ticks();
        if (state_ == State::Playing) std::forward<Action>(action)();
    } catch (const std::exception& error) {
        fail(error);
    }
}

void LiveMatch::fail(const std::exception& error) {
    spdlog::error("run {} failed and was ended: {}", run_.id.value, printable(error.what()));
    // Its last write is under way, and the receipt will let everybody go.
    if (writer_.finishing()) return;
    metrics::count_failed_match();
    *ending_.mutable_failure() = reject(v1::Rejection::MATCH_FAILED, "the match ran into an error on the server");
    ending_.set_saved(writer_.saves());
    state_ = State::Saving;
    writer_.give_up();
}

LiveMatch::LiveMatch(const WorkerContext& worker, LiveRun run, Members& members, unsigned phase,
                     std::function<void()> on_closed)
    : worker_(worker),
      run_(std::move(run)),
      versus_(dynamic_cast<const versus::VersusMatch*>(&run_.game.match())),
      members_(members),
      on_closed_(std::move(on_closed)),
      writer_(worker.store, worker.home, run_, [this](const RunWriter::Receipt& receipt) { on_written(receipt); }),
      phase_(phase % kFramesPerSnapshot + phase / kMatchesInACommit * kFramesPerSnapshot),
      stepped_to_(worker.frame) {
    guarded([this] {
        tell_the_time();
        if (versus_ != nullptr && versus::seat_count(run_.setup) > run_.setup.players())
            bots_.emplace(worker_.bots, *run_.rules, run_.setup);
    });
}

versus::Placing LiveMatch::placing_of(Seat seat) const {
    return versus_ != nullptr ? versus::placing_of(run_.setup.options().versus(), seat) : versus::Placing{.seat = seat};
}

Verdict LiveMatch::seat(Member member) {
    Verdict refusal = reject(v1::Rejection::MATCH_FAILED, "the match is ending");
    guarded([&] { refusal = member.seat ? apply(seat_taken_input(*member.seat, loadout_of(member))) : std::nullopt; });
    if (refusal) return refusal;
    quiet_turns_ = 0;

    v1::ServerMessage message;
    if (member.seat) {
        *message.mutable_profile_update()->mutable_profile() = member.profile;
        worker_.outbox.send(member.viewer, encode(message));
    }
    v1::MatchJoined& joined = *message.mutable_match_joined();
    joined.set_run_id(run_.id.value);
    *joined.mutable_options() = run_.setup.options();
    joined.set_spectator(!member.seat);
    joined.set_seat(placing_of(member.seat.value_or(Seat{})).seat.value);
    if (versus_ != nullptr) {
        joined.set_versus_seat(member.seat.value_or(Seat{}).value);
        joined.mutable_options()->set_map(versus_->contest().state.setup().options().map());
    }
    if (member.seat) joined.set_last_command(run_.game.last_command(*member.seat));
    *joined.mutable_media() = run_.setup.media();
    *joined.mutable_content() = run_.rules->pack();
    if (run_.under_realms_content) joined.mutable_content()->clear_content();
    worker_.outbox.send(member.viewer, encode(message));

    // The match has its own copy of the loadout; a thousand rooms need not keep a second.
    member.profile.clear_progress();
    member.profile.clear_saved_runs();
    note_round_trip(members_.emplace_back(std::move(member)));
    return std::nullopt;
}

void LiveMatch::open() {
    guarded([this] {
        if (std::ranges::none_of(members_, &Member::plays)) return close();
        written_at_ = checkpoint_at_ = run_.game.match().pace().tick;
        writer_.write(run_.game, RunWriter::Depth::Checkpoint, run_.game.match().take_changes());
    });
}

void LiveMatch::take_turn() {
    if (idle() && !phase_.is_turn(worker_.frame, kTicksPerSecond)) return;
    prefetch_all(members_);
    guarded([this] {
        budget_.spend_on([this] {
            if (bots_) let_bots_act();
            send_snapshot();
            write_when_due();
        });
    });
}

bool LiveMatch::idle() const { return quiet_turns_ >= kQuietTurnsUntilIdle; }

void LiveMatch::take_owed_ticks() {
    Match& match = run_.game.match();
    if (stepped_to_ < worker_.frame && match.pace().speed > 0) match.prefetch();
    while (stepped_to_ < worker_.frame) {
        if (phase_.is_turn(++stepped_to_, kTicksPerSecond)) tell_the_time();
        if (!budget_.begin_frame()) continue;
        for (int steps = match.pace().speed; steps > 0 && !match.pace().over; --steps) {
            budget_.spend_on([&match] { match.step(); });
            unshown_ = true;
            unwritten_ = unwritten_ || !idle();
        }
        if (match.pace().over) return close();
    }
}

void LiveMatch::command(const Member& member, const v1::Command& command) {
    v1::ServerMessage message;
    v1::CommandResult& result = *message.mutable_command_result();
    result.set_number(command.number());
    Verdict verdict = reject(member.seat ? v1::Rejection::NOT_IN_MATCH : v1::Rejection::SPECTATING);
    guarded([&] {
        result.set_tick(run_.game.match().pace().tick.count());
        if (!member.plays()) return;
        const v1::Input input =
            command.has_proposal() && versus_ != nullptr
                ? proposal_input(*member.seat, command.proposal(), command.number())
                : command_input(*member.seat, run_.rules->mode().understood_part(command.payload()), command.number());
        budget_.spend_on([&] { verdict = apply(input); });
    });
    if (verdict) {
        metrics::count_rejection(verdict->name());
        *result.mutable_rejection() = std::move(*verdict);
    }
    worker_.outbox.send(member.viewer, encode(message));
}

void LiveMatch::note_round_trip(const Member& member) {
    if (!member.plays() || !run_.rules->mode().follows_real_time()) return;
    guarded([&] { apply(round_trip_input(*member.seat, member.round_trip)); });
}

void LiveMatch::leave(Member& member, bool abandon) {
    if (!member.seat) {
        v1::MatchEnded parting;
        guarded([&] { *parting.mutable_summary() = run_.game.match().summary(); });
        dismiss(member, parting);
        members_.erase(members_.begin() + (&member - members_.data()));
        return;
    }
    if (!member.plays()) return;
    member.abandoning = abandon;
    guarded([&] {
        apply(abandon ? seat_left_input(*member.seat) : seat_dropped_input(*member.seat));
        run_.holders[member.seat->value].left = abandon;
        if (std::ranges::none_of(members_, &Member::plays)) return close();
        writer_.write_departure(run_.game, *member.seat);
    });
}

void LiveMatch::vacate(Seat seat) {
    guarded([&] {
        run_.holders.at(seat.value).left = true;
        apply(seat_left_input(seat));
    });
}

void LiveMatch::shut_down() {
    guarded([this] {
        *ending_.mutable_failure() = reject(v1::Rejection::SERVER_STOPPING);
        for (const Member& member : members_) {
            if (member.plays()) apply(seat_dropped_input(*member.seat));
        }
        close();
    });
}

Verdict LiveMatch::apply(const v1::Input& input) {
    Verdict verdict = run_.game.apply(input);
    if (verdict) return verdict;
    unshown_ = unwritten_ = true;
    quiet_turns_ = 0;
    return std::nullopt;
}

void LiveMatch::tell_the_time() {
    const bool party_waits = (run_.holders.size() > 1 || versus_ != nullptr) && run_.game.match().pace().speed == 0;
    if (party_waits || (run_.rules->mode().follows_real_time() && versus_ == nullptr))
        apply(clock_input(worker_.clock.unix_time()));
}

// Matches that began together would make a frame late, so they wait their turns, though not for ever.
bool LiveMatch::takes_routine_checkpoint(Ticks tick) const {
    const Ticks age = tick - checkpoint_at_;
    if (age < kCheckpointEvery) return false;
    return std::exchange(worker_.buffers.checkpoint_frame, worker_.frame) != worker_.frame ||
           age >= 2 * kCheckpointEvery;
}

void LiveMatch::write_when_due() {
    Match& match = run_.game.match();
    std::vector<v1::ProfileChange> changes = match.take_changes();
    const Pace pace = match.pace();
    const bool checkpoint_due = !changes.empty() || budget_.wants_checkpoint() || takes_routine_checkpoint(pace.tick);
    const Ticks at_next_turn = pace.tick + Ticks{pace.speed * kFramesPerSnapshot};
    const bool journal_due =
        phase_.is_turn(worker_.frame, kJournalEvery.count()) || at_next_turn - written_at_ > most_unwritten(pace.speed);
    if (!checkpoint_due && !(unwritten_ && journal_due)) return;

    writer_.write(run_.game, checkpoint_due ? RunWriter::Depth::Checkpoint : RunWriter::Depth::Journal,
                  std::move(changes));
    if (checkpoint_due) {
        checkpoint_at_ = pace.tick;
        budget_.note_checkpoint();
    }
    written_at_ = pace.tick;
    unwritten_ = false;
}

void LiveMatch::send_snapshot() {
    Match& match = run_.game.match();
    v1::Snapshot& snapshot = *worker_.buffers.snapshot.mutable_snapshot();
    Frame& delta = worker_.buffers.delta;
    delta.clear();
    for (const Member& member : members_) prefetch_bytes(member.viewer.get(), 1);
    const bool moved_on = std::exchange(unshown_, false);
    if (moved_on) take_delta(match, snapshot);
    if (versus_ != nullptr) return send_to_rivals(moved_on);
    const Pace pace = match.pace();
    const bool quiet = !moved_on || (pace.waiting && snapshot.payload().empty());
    quiet_turns_ = quiet ? std::min(quiet_turns_ + 1, kQuietTurnsUntilIdle) : 0;
    snapshot.set_idle(idle());
    if (moved_on) wire::append_frame(delta, worker_.buffers.snapshot);
    Frame keyframe;
    for (Member& member : members_) {
        // Everybody gets the last one, so that all end with the same picture.
        if (member.viewer->behind() && state_ == State::Playing) {
            member.needs_keyframe = true;
        } else if (std::exchange(member.needs_keyframe, false)) {
            if (keyframe.empty()) {
                take_keyframe(match, snapshot);
                keyframe = encode(worker_.buffers.snapshot);
            }
            worker_.outbox.send(member.viewer, keyframe);
        } else if (moved_on) {
            worker_.outbox.send(member.viewer, delta);
        }
    }
}

void LiveMatch::send_to_rivals(bool moved_on) {
    if (bots_ && moved_on) bots_->show(*versus_);
    v1::Snapshot& snapshot = *worker_.buffers.versus.mutable_snapshot();
    Frame& frame = worker_.buffers.delta;
    for (Member& member : members_) {
        if (member.viewer->behind() && state_ == State::Playing) {
            member.needs_keyframe = true;
        } else if (moved_on || member.needs_keyframe) {
            versus_->show(member.seat, std::exchange(member.needs_keyframe, false), snapshot);
            frame.clear();
            wire::append_frame(frame, worker_.buffers.versus);
            worker_.outbox.send(member.viewer, frame);
        }
    }
}

void LiveMatch::let_bots_act() {
    // What a bot decided just before a pause waits for its end.
    if (versus_->pace().speed == 0) return;
    for (auto& [seat, command] : bots_->take_commands())
        apply(command_input(seat, std::move(command), run_.game.last_command(seat) + 1));
}

void LiveMatch::close() {
    Match& match = run_.game.match();
    state_ = State::Saving;
    send_snapshot();
    *ending_.mutable_summary() = match.summary();
    ending_.set_saved(writer_.saves() && !match.pace().over);
    writer_.write(run_.game, ending_.saved() ? RunWriter::Depth::Suspend : RunWriter::Depth::End, match.take_changes());
}

void LiveMatch::on_written(const RunWriter::Receipt& receipt) {
    for (const Member& member : members_) {
        if (!member.seat || !receipt.updates.contains(*member.seat)) continue;
        v1::ServerMessage message;
        *message.mutable_profile_update() = receipt.updates.at(*member.seat);
        worker_.outbox.send(member.viewer, encode(message));
    }
    if (receipt.failure) {
        *ending_.mutable_failure() = *receipt.failure;
        ending_.set_saved(writer_.saves());
        // Playing on would earn what cannot be kept.
        if (std::exchange(state_, State::Saving) == State::Playing) writer_.give_up();
    }
    if (receipt.last) {
        state_ = State::Closed;
        on_closed_();
        spdlog::info("run {} of {} {}: {}, wave {}", run_.id.value, run_.setup.options().mode(),
                     ending_.saved() ? "was saved" : "ended", short_name(ending_.summary().outcome()),
                     ending_.summary().wave());
        for (const Member& member : std::exchange(members_, {})) dismiss(member, ending_);
    } else if (!receipt.departed.empty()) {
        v1::MatchEnded parting;
        *parting.mutable_summary() = receipt.summary;
        parting.set_saved(true);
        const auto has_departed = [&](const Member& member) {
            return member.seat && receipt.departed.contains(*member.seat);
        };
        for (const Member& member : members_ | std::views::filter(has_departed)) dismiss(member, parting);
        std::erase_if(members_, has_departed);
    }
}

void LiveMatch::dismiss(const Member& member, const v1::MatchEnded& ending) const {
    v1::ServerMessage message;
    v1::MatchEnded& told = *message.mutable_match_ended() = ending;
    if (run_.setup.unranked() && told.has_summary()) told.mutable_summary()->set_practice(true);
    const bool quit = member.abandoning.value_or(false);
    if (quit || !member.seat) told.set_saved(false);
    if (quit && told.summary().outcome() == v1::OUTCOME_UNFINISHED) {
        told.mutable_summary()->set_outcome(v1::OUTCOME_ABANDONED);
    }
    worker_.outbox.send(member.viewer, encode(message));
    worker_.outbox.unseat(member.viewer);
}

}  // namespace leyline::server
