#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "server/rooms/worker.hpp"

namespace leyline::server {

// How a connection reaches its seat, from its own thread.
class SeatHandle {
public:
    SeatHandle(Worker& worker, RoomId room, Seat seat) : worker_(&worker), room_(room), seat_(seat) {}

    void command(v1::Command command) const;
    void note_round_trip(std::chrono::milliseconds round_trip) const;
    void leave(bool abandon) const;

private:
    Worker* worker_;
    RoomId room_;
    Seat seat_;
};

// All of a server's live matches, spread over its workers.
class Rooms {
public:
    Rooms(Store& store, const GameClock& clock, unsigned workers);

    [[nodiscard]] SeatHandle open(LiveRun run, Occupant host);

    [[nodiscard]] std::size_t count() const;

    // Saves and closes every room. Returns false if some were still unsaved when the time ran out.
    bool shut_down(std::chrono::seconds patience);

    void stop();

private:
    std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace leyline::server
