#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "server/accounts/presence.hpp"
#include "server/rooms/game_clock.hpp"
#include "server/rooms/outbox.hpp"
#include "shared/match/match.hpp"

namespace leyline::server {

class Directory;
class Store;
class TaskThread;

// What a worker's matches use in turn.
struct SharedBuffers {
    v1::ServerMessage snapshot;
    v1::ServerMessage versus;
    Frame delta;
    std::uint64_t checkpoint_frame = 0;  // the last in which a match took a routine checkpoint
};

// What a worker lends its rooms.
struct WorkerContext {
    Store& store;
    Mailbox& home;
    Outbox& outbox;
    SharedBuffers& buffers;
    Directory& directory;
    TaskThread& bots;
    const GameClock& clock;
    const std::uint64_t& frame;  // counts the worker's frames
};

// Says in which of a worker's frames a room does what it does every so many.
class Phase {
public:
    explicit Phase(unsigned offset) : offset_(offset) {}

    // `period` must divide kLongestPeriod.
    [[nodiscard]] bool is_turn(std::uint64_t frame, int period) const { return (frame + offset_) % period == 0; }
    [[nodiscard]] unsigned offset() const { return offset_; }
    void delay() { offset_ = offset_ > 0 ? offset_ - 1 : kLongestPeriod - 1; }

    static constexpr unsigned kLongestPeriod = 2 * kTicksPerSecond;

private:
    unsigned offset_;
};

enum class Purpose { Play, Resume, Watch };

// Somebody who asks to come into a room.
struct Visitor {
    Purpose purpose = Purpose::Play;
    Lease lease;
    std::shared_ptr<Viewer> viewer;
    v1::Profile profile;
    std::chrono::milliseconds round_trip{};
};

struct Member : Visitor {
    std::optional<Seat> seat;  // a spectator has none
    bool ready = false;
    bool waits_for_absent = false;
    bool awaits_answer = false;
    bool needs_keyframe = true;

    // Set while the member waits to be let go: whether for good.
    std::optional<bool> abandoning;

    [[nodiscard]] PlayerId player() const { return {profile.player_id()}; }
    [[nodiscard]] bool plays() const { return seat && !abandoning; }
};

// Those who are in a room, in the order of their coming.
using Members = std::vector<Member>;

}  // namespace leyline::server
