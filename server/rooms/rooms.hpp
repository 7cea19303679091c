#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "server/rooms/directory.hpp"
#include "server/rooms/quick_queue.hpp"
#include "server/rooms/worker.hpp"

namespace leyline::server {

// How a connection reaches its room, from its own thread.
class RoomHandle {
public:
    RoomHandle(Worker& worker, RunId room, const std::shared_ptr<Viewer>& viewer)
        : worker_(&worker), room_(std::move(room)), viewer_(viewer) {}

    // Has the room's worker call one of Room's functions for this viewer: `handle.tell(&Room::leave, false)`.
    template <typename Action, typename... Arguments>
    void tell(Action action, const Arguments&... arguments) const {
        const std::shared_ptr<const Viewer> viewer{viewer_};
        worker_->visit(room_, [=](Room& room) { std::invoke(action, room, *viewer, arguments...); });
    }

private:
    Worker* worker_;
    RunId room_;
    std::weak_ptr<Viewer> viewer_;
};

// All of a server's lobbies and live matches. A run always goes to the same worker, so it can never be live twice.
class Rooms {
public:
    Rooms(Store& store, const GameClock& clock, unsigned workers);

    // The visitor is answered, or unseated with the refusal. Without a plan, the room must be open already.
    [[nodiscard]] RoomHandle enter(const RunId& room, Visitor visitor, std::optional<RoomPlan> plan = {});

    // For a seat whose player is away and will not be back. Does nothing if the run has no room.
    void vacate(const RunId& run, Seat seat);

    // For a seat that a party holds for a player who is not in its room.
    void release_seat(std::string_view code, const PlayerId& player);

    // Waits for every worker to begin its next frame. Nothing if one has not by the deadline.
    [[nodiscard]] std::optional<Census> take_census(GameClock::Steady::time_point deadline);

    [[nodiscard]] const Directory& directory() const { return directory_; }
    [[nodiscard]] QuickQueue& quick_queue() { return quick_queue_; }
    [[nodiscard]] std::size_t count() const;

    // Saves and closes every room. Returns false if some were still unsaved when the time ran out.
    bool shut_down(std::chrono::seconds patience);

    void stop();

private:
    [[nodiscard]] Worker& worker_for(const RunId& room) const;

    static constexpr std::size_t kMostMatchesWithBots = 4096;

    Directory directory_;
    QuickQueue quick_queue_;
    TaskThread bots_{kMostMatchesWithBots, metrics::Queue::Bots};
    std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace leyline::server
