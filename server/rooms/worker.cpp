#include "server/rooms/worker.hpp"

namespace leyline::server {
namespace {

// After a longer stall the lost time is let go: a burst of ticks would only spend the players' lives unseen.
constexpr int kMostFramesToCatchUp = 15;

}  // namespace

Worker::Worker(Store& store, const GameClock& clock)
    : bench_{store, *this, courier_, clock}, thread_([this] { serve(); }) {}

Worker::~Worker() { stop(); }

void Worker::post(std::function<void()> task) {
    const std::lock_guard lock{mutex_};
    tasks_.push_back(std::move(task));
    if (asleep_) wake_.notify_one();
}

RoomId Worker::open(LiveRun run, Occupant host) {
    const RoomId id{++rooms_opened_};
    ++room_count_;
    post([this, id, run = std::make_shared<LiveRun>(std::move(run)), host = std::move(host)] {
        Room& room =
            rooms_.try_emplace(id, bench_, std::move(*run), host, static_cast<unsigned>(id.value)).first->second;
        if (shutting_down_) room.shut_down();
    });
    return id;
}

void Worker::visit(RoomId room, std::function<void(Room&)> action) {
    post([this, room, action = std::move(action)] {
        if (const auto found = rooms_.find(room); found != rooms_.end()) action(found->second);
    });
}

void Worker::shut_down_rooms() {
    post([this] {
        shutting_down_ = true;
        for (auto& [id, room] : rooms_) room.shut_down();
    });
}

void Worker::stop() {
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Worker::serve() {
    const auto frame = bench_.clock.frame();
    auto due = GameClock::Steady::now();
    std::vector<std::function<void()>> tasks;
    while (true) {
        {
            std::unique_lock lock{mutex_};
            if (rooms_.empty()) {
                asleep_ = true;
                wake_.wait(lock, [this] { return stopping_ || !tasks_.empty(); });
                asleep_ = false;
                due = GameClock::Steady::now();
            }
            if (wake_.wait_until(lock, due, [this] { return stopping_; })) return;
            tasks.swap(tasks_);
        }
        for (const auto& task : tasks) task();
        tasks.clear();
        run_frame();
        due = std::max(due + frame, GameClock::Steady::now() - kMostFramesToCatchUp * frame);
    }
}

void Worker::run_frame() {
    for (auto& [id, room] : rooms_) room.frame();
    courier_.dispatch();
    room_count_ -= std::erase_if(rooms_, [](const auto& entry) { return entry.second.closed(); });
}

}  // namespace leyline::server
