#pragma once

#include "server/rooms/members.hpp"
#include "server/rooms/run_writer.hpp"
#include "server/rooms/seat_bots.hpp"
#include "server/rooms/time_budget.hpp"

namespace leyline::server {

// A match being played: it steps it, shows it to the members, has it written, and lets each member go once what they
// earned is on disk. A match that throws ends alone, and one that overruns its share of the
// worker is slowed, or ended, alone.
//
// Fetching a match into the processor's cache costs more than a tick. So the ticks between two snapshots are taken
// together, unless an input comes: then those that are owed are taken first. Nobody can tell the difference.
// An idle match, one that has long waited for its players, takes a whole second's ticks together.
class LiveMatch {
public:
    // `phase` spreads the matches' snapshots and writes over the frames. `on_closed` is called before anybody
    // hears that the match has ended.
    LiveMatch(const WorkerContext& worker, LiveRun run, Members& members, unsigned phase,
              std::function<void()> on_closed);
    LiveMatch(const LiveMatch&) = delete;
    LiveMatch& operator=(const LiveMatch&) = delete;

    // Tells the member, who must not yet be among the members, that they have joined, unless the match refuses them.
    [[nodiscard]] Verdict seat(Member member);

    // Call once the first seats are taken.
    void open();

    // Call every kFramesPerSnapshot frames, in step with the phase.
    void take_turn();
    void take_turns_a_frame_later() { phase_.delay(); }

    void command(const Member& member, const v1::Command& command);
    void note_round_trip(const Member& member);
    void leave(Member& member, bool abandon);

    // For a seat whose player is away and has given the run up.
    void vacate(Seat seat);

    // Saves the run and sends everybody away.
    void shut_down();

    // Sends everybody away, and leaves the run as it was last saved.
    void fail(const std::exception& error);

    // Where a seat is on the board that its player sees.
    [[nodiscard]] versus::Placing placing_of(Seat seat) const;

    [[nodiscard]] const LiveRun& run() const { return run_; }
    [[nodiscard]] bool playing() const { return state_ == State::Playing; }

    // True once all is on disk and everybody has been told.
    [[nodiscard]] bool closed() const { return state_ == State::Closed; }

private:
    enum class State { Playing, Saving, Closed };

    template <typename Action>
    void guarded(Action&& action);
    void take_owed_ticks();
    Verdict apply(const v1::Input& input);
    [[nodiscard]] bool idle() const;
    [[nodiscard]] bool takes_routine_checkpoint(Ticks tick) const;
    void tell_the_time();
    void write_when_due();
    void send_snapshot();
    void send_to_rivals(bool moved_on);
    void let_bots_act();
    void close();
    void on_written(const RunWriter::Receipt& receipt);
    void dismiss(const Member& member, const v1::MatchEnded& ending) const;

    const WorkerContext& worker_;
    LiveRun run_;
    const versus::VersusMatch* versus_;  // the run's match, if it is one
    std::optional<SeatBots> bots_;
    Members& members_;
    std::function<void()> on_closed_;
    RunWriter writer_;
    TimeBudget budget_;
    State state_ = State::Playing;
    Phase phase_;
    std::uint64_t stepped_to_;  // a frame
    // A paused match has nothing new to show or to write until somebody acts.
    bool unshown_ = true;
    bool unwritten_ = false;
    int quiet_turns_ = 0;  // in a row, in which it waited for its players and had nothing to show
    Ticks checkpoint_at_{};
    Ticks written_at_{};
    v1::MatchEnded ending_;
};

}  // namespace leyline::server
