#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"

namespace leyline::server {
namespace {

// Bounds how much a resumed run has to replay, and how much it loses if the rules have changed meanwhile.
constexpr Ticks kCheckpointEvery = std::chrono::seconds{30};

// A crash may lose this much play, and the time that one commit takes.
constexpr Ticks kJournalEvery = Ticks{45};

}  // namespace

template <typename Action>
void Room::guarded(Action&& action) {
    if (state_ != State::Playing) return;
    try {
        std::forward<Action>(action)();
    } catch (const std::exception& error) {
        spdlog::error("run {} failed and was ended: {}", run_.id.value, error.what());
        *ending_.mutable_failure() = reject(v1::Rejection::MATCH_FAILED, "the match ran into an error on the server");
        ending_.set_saved(writer_.saves());
        state_ = State::Saving;
        writer_.give_up();
    }
}

Room::Room(const Workbench& bench, LiveRun run, Occupant host, unsigned phase)
    : bench_(bench),
      run_(std::move(run)),
      writer_(bench.store, bench.home, run_, [this](const RunWriter::Receipt& receipt) { on_written(receipt); }),
      places_{{run_.seat, {std::move(host)}}},
      frames_(phase) {
    guarded([this] {
        if (run_.rules->mode().follows_real_time()) apply(clock_input(bench_.clock.unix_time()));
        apply(seat_taken_input(run_.seat, run_.profile));
        checkpoint_at_ = run_.game.match().pace().tick;
        writer_.write(run_.game, RunWriter::Depth::Checkpoint, run_.game.match().take_changes());
    });
}

void Room::frame() {
    guarded([this] {
        Match& match = run_.game.match();
        ++frames_;
        if (frames_ % kTicksPerSecond == 0 && run_.rules->mode().follows_real_time()) {
            apply(clock_input(bench_.clock.unix_time()));
        }
        for (int steps = match.pace().speed; steps > 0 && !match.pace().over; --steps) {
            match.step();
            unshown_ = unwritten_ = true;
        }
        if (match.pace().over) return close();
        if (frames_ % kFramesPerSnapshot == 0) send_snapshot();
        write_when_due();
    });
}

void Room::command(Seat seat, const v1::Command& command) {
    v1::ServerMessage message;
    v1::CommandResult& result = *message.mutable_command_result();
    result.set_number(command.number());
    Verdict verdict = reject(v1::Rejection::NOT_IN_MATCH, "the match is over");
    guarded([&] {
        result.set_tick(run_.game.match().pace().tick.count());
        verdict = apply(command_input(seat, command.payload(), command.number()));
    });
    if (verdict) *result.mutable_rejection() = std::move(*verdict);
    bench_.courier.send(places_.at(seat).occupant.viewer, encode(message));
}

void Room::note_round_trip(Seat seat, std::chrono::milliseconds round_trip) {
    if (run_.rules->mode().follows_real_time()) guarded([&] { apply(round_trip_input(seat, round_trip)); });
}

void Room::leave(Seat seat, bool abandon) {
    guarded([&] {
        if (!std::exchange(places_.at(seat).present, false)) return;
        apply(abandon ? seat_left_input(seat) : seat_dropped_input(seat));
        if (std::ranges::none_of(places_, [](const auto& entry) { return entry.second.present; })) close();
    });
}

void Room::shut_down() {
    guarded([this] { *ending_.mutable_failure() = reject(v1::Rejection::SERVER_STOPPING); });
    for (const auto& [seat, place] : places_) leave(seat, false);
}

Verdict Room::apply(const v1::Input& input) {
    Verdict verdict = run_.game.apply(input);
    if (!verdict) unshown_ = unwritten_ = true;
    return verdict;
}

void Room::write_when_due() {
    Match& match = run_.game.match();
    std::vector<v1::ProfileChange> changes = match.take_changes();
    const Pace pace = match.pace();
    const bool checkpoint_due = !changes.empty() || pace.tick - checkpoint_at_ >= kCheckpointEvery;
    const auto frames_between_writes = static_cast<unsigned>(kJournalEvery.count() / std::max(1, pace.speed));
    if (!checkpoint_due && !(unwritten_ && frames_ % frames_between_writes == 0)) return;

    writer_.write(run_.game, checkpoint_due ? RunWriter::Depth::Checkpoint : RunWriter::Depth::Journal,
                  std::move(changes));
    if (checkpoint_due) checkpoint_at_ = pace.tick;
    unwritten_ = false;
}

void Room::send_snapshot() {
    Match& match = run_.game.match();
    Frame delta;
    if (std::exchange(unshown_, false)) {
        take_delta(match, *snapshot_.mutable_snapshot());
        delta = encode(snapshot_);
    }
    Frame keyframe;
    for (auto& [seat, place] : places_) {
        const std::shared_ptr<Viewer>& viewer = place.occupant.viewer;
        if (viewer->behind() && state_ == State::Playing) {
            place.needs_keyframe = true;
        } else if (std::exchange(place.needs_keyframe, false)) {
            if (!keyframe) {
                take_keyframe(match, *snapshot_.mutable_snapshot());
                keyframe = encode(snapshot_);
            }
            bench_.courier.send(viewer, keyframe);
        } else if (delta) {
            bench_.courier.send(viewer, delta);
        }
    }
}

void Room::close() {
    Match& match = run_.game.match();
    state_ = State::Saving;
    send_snapshot();
    *ending_.mutable_summary() = match.summary();
    ending_.set_saved(writer_.saves() && !match.pace().over);
    writer_.write(run_.game, ending_.saved() ? RunWriter::Depth::Suspend : RunWriter::Depth::End, match.take_changes());
}

void Room::on_written(const RunWriter::Receipt& receipt) {
    v1::ServerMessage message;
    for (const auto& [seat, update] : receipt.updates) {
        *message.mutable_profile_update() = update;
        bench_.courier.send(places_.at(seat).occupant.viewer, encode(message));
    }
    if (receipt.failure) {
        *ending_.mutable_failure() = *receipt.failure;
        ending_.set_saved(writer_.saves());
        // Playing on would earn what cannot be kept.
        if (state_ == State::Playing) {
            state_ = State::Saving;
            writer_.give_up();
        }
    }
    if (!receipt.last) return;

    spdlog::info("run {} of {} {}: {}, wave {}", run_.id.value, run_.options.mode(),
                 ending_.saved() ? "was saved" : "ended", short_name(ending_.summary().outcome()),
                 ending_.summary().wave());
    *message.mutable_match_ended() = ending_;
    const Frame frame = encode(message);
    for (const auto& [seat, place] : places_) {
        bench_.courier.send(place.occupant.viewer, frame);
        bench_.courier.unseat(place.occupant.viewer);
    }
    state_ = State::Closed;
}

}  // namespace leyline::server
