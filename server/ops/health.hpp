#pragma once

#include <mutex>

#include "server/rooms/rooms.hpp"

namespace leyline::server {

struct HealthReport {
    std::string trouble;  // empty when all is well
    Census matches;       // as last counted
};

// Finds out whether the workers tick and the database takes a write, by trying both. An idle server that nobody
// watches therefore does nothing.
class Health {
public:
    Health(Rooms& rooms, Store& store) : rooms_(&rooms), store_(&store) {}

    // From any thread. It takes a few seconds when something is stuck, and repeats an answer for a second.
    [[nodiscard]] HealthReport check();

private:
    Rooms* rooms_;
    Store* store_;
    std::mutex mutex_;
    HealthReport last_;
    std::chrono::steady_clock::time_point stale_at_;
};

}  // namespace leyline::server
