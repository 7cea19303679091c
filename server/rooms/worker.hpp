#pragma once

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "server/rooms/room.hpp"

namespace leyline::server {

using RoomId = Id<struct RoomTag, std::uint64_t>;

// A thread that steps its rooms sixty times a second, and sleeps when it has none. Any thread may call it; what is
// posted is taken up at the start of the next frame.
class Worker final : public Mailbox {
public:
    Worker(Store& store, const GameClock& clock);
    ~Worker() override;

    void post(std::function<void()> task) override;

    [[nodiscard]] RoomId open(LiveRun run, Occupant host);

    // Does nothing if the room has closed.
    void visit(RoomId room, std::function<void(Room&)> action);

    // Shuts down its rooms, and any that are opened later.
    void shut_down_rooms();

    [[nodiscard]] std::size_t room_count() const { return room_count_; }

    // Drops whatever is left.
    void stop();

private:
    void serve();
    void run_frame();

    Courier courier_;
    Workbench bench_;
    std::map<RoomId, Room> rooms_;
    bool shutting_down_ = false;
    std::atomic<std::uint64_t> rooms_opened_ = 0;
    std::atomic<std::size_t> room_count_ = 0;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::function<void()>> tasks_;  // bounded by each connection's rate limit
    bool asleep_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace leyline::server
