#pragma once

#include <map>

#include "server/accounts/presence.hpp"
#include "server/rooms/courier.hpp"
#include "server/rooms/game_clock.hpp"
#include "server/rooms/run_writer.hpp"

namespace leyline::server {

// What a worker lends its rooms.
struct Workbench {
    Store& store;
    Mailbox& home;
    Courier& courier;
    const GameClock& clock;
};

struct Occupant {
    Lease lease;
    std::shared_ptr<Viewer> viewer;
};

// One match and those who sit at it. It lives on one worker's thread. A match that throws ends its room and no other.
class Room {
public:
    // `phase` spreads the rooms' snapshots and writes over the frames.
    Room(const Workbench& bench, LiveRun run, Occupant host, unsigned phase);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    void frame();

    void command(Seat seat, const v1::Command& command);
    void note_round_trip(Seat seat, std::chrono::milliseconds round_trip);
    void leave(Seat seat, bool abandon);

    // Saves the run and sends everybody away.
    void shut_down();

    // True once all is on disk and everybody has been told.
    [[nodiscard]] bool closed() const { return state_ == State::Closed; }

private:
    enum class State { Playing, Saving, Closed };

    struct Place {
        Occupant occupant;
        bool present = true;
        bool needs_keyframe = true;
    };

    template <typename Action>
    void guarded(Action&& action);
    Verdict apply(const v1::Input& input);
    void write_when_due();
    void send_snapshot();
    void close();
    void on_written(const RunWriter::Receipt& receipt);

    Workbench bench_;
    LiveRun run_;
    RunWriter writer_;
    std::map<Seat, Place> places_;
    State state_ = State::Playing;
    unsigned frames_;
    // A paused match has nothing new to show or to write until somebody acts.
    bool unshown_ = true;
    bool unwritten_ = false;
    Ticks checkpoint_at_{};
    v1::ServerMessage snapshot_;
    v1::MatchEnded ending_;
};

}  // namespace leyline::server
