#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <future>
#include <map>
#include <mutex>
#include <thread>

#include "server/metrics/metrics.hpp"
#include "server/rooms/load_meter.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/shift_loads.hpp"

namespace leyline::server {

using Census = std::map<std::string, metrics::ModeCount>;  // by mode

// A thread that steps its rooms sixty times a second, and sleeps when it has none. Any thread may call it; what is
// posted is taken up at the start of the next frame.
class Worker final : public Mailbox {
public:
    Worker(Store& store, Directory& directory, TaskThread& bots, const GameClock& clock);
    ~Worker() override;

    void post(std::function<void()> task) override;

    // Opens the room first if there is none and a plan is given, unless one more would make the others late.
    void enter(RunId room, Visitor visitor, std::optional<RoomPlan> plan);

    // Does nothing if the room has closed.
    void visit(RunId room, std::function<void(Room&)> action);

    [[nodiscard]] std::future<Census> take_census();

    // Shuts down its rooms, and opens no more.
    void shut_down_rooms();

    [[nodiscard]] std::size_t room_count() const { return room_count_; }
    [[nodiscard]] bool drained() const { return drained_; }

    // Drops whatever is left.
    void stop();

private:
    void let_in(const RunId& room, Visitor visitor, const std::optional<RoomPlan>& plan);
    void serve();
    void run_frame();
    void even_out_shifts(std::chrono::nanoseconds frame_cpu);

    Outbox outbox_;
    SharedBuffers buffers_;
    std::uint64_t frame_ = 0;
    WorkerContext context_;
    LoadMeter load_;
    ShiftLoads shift_loads_;
    std::map<RunId, Room> rooms_;
    std::array<std::vector<Room*>, kFramesPerSnapshot> shifts_;  // by phase
    bool shutting_down_ = false;
    unsigned rooms_opened_ = 0;
    std::atomic<bool> drained_ = false;
    std::atomic<std::size_t> room_count_ = 0;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::function<void()>> tasks_;  // bounded by each connection's rate limit
    bool asleep_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace leyline::server
