#include "server/rooms/worker.hpp"

#include <ranges>

#include "server/tasks/barrier.hpp"
#include "shared/core/prefetch.hpp"

namespace leyline::server {
namespace {

// After a longer stall the lost time is let go: a burst of ticks would only spend the players' lives unseen.
constexpr int kMostFramesToCatchUp = 15;

}  // namespace

Worker::Worker(Store& store, Directory& directory, TaskThread& bots, const GameClock& clock)
    : context_{store, *this, outbox_, buffers_, directory, bots, clock, frame_}, thread_([this] { serve(); }) {}

Worker::~Worker() { stop(); }

void Worker::post(std::function<void()> task) {
    const std::lock_guard lock{mutex_};
    tasks_.push_back(std::move(task));
    metrics::add_to_queue(metrics::Queue::Workers, 1);
    if (asleep_) wake_.notify_one();
}

void Worker::enter(RunId room, Visitor visitor, std::optional<RoomPlan> plan) {
    post([this, room = std::move(room), visitor = std::move(visitor), plan = std::move(plan)] {
        let_in(room, visitor, plan);
    });
}

void Worker::let_in(const RunId& room, Visitor visitor, const std::optional<RoomPlan>& plan) {
    if (shutting_down_) return outbox_.unseat(visitor.viewer, reject(v1::Rejection::SERVER_STOPPING));
    if (plan && !rooms_.contains(room)) {
        if (plan->server_full || load_.full(rooms_.size()))
            return outbox_.unseat(visitor.viewer, reject(v1::Rejection::SERVER_BUSY, "the server is full"));
        const unsigned shift = shift_loads_.shift_for_a_new_room();
        const unsigned phase = ++rooms_opened_ / kFramesPerSnapshot * kFramesPerSnapshot + shift;
        shifts_[shift].push_back(&rooms_.try_emplace(room, context_, room, *plan, phase).first->second);
    }
    const auto found = rooms_.find(room);
    // A closed room stays here until its next turn.
    if (found == rooms_.end() || (!plan && found->second.closed()))
        return outbox_.unseat(visitor.viewer, reject(v1::Rejection::UNKNOWN_CODE, "that match has just ended"));
    found->second.guarded([&] { found->second.admit(std::move(visitor)); });
}

void Worker::visit(RunId room, std::function<void(Room&)> action) {
    post([this, room = std::move(room), action = std::move(action)] {
        const auto found = rooms_.find(room);
        if (found != rooms_.end()) found->second.guarded([&] { action(found->second); });
    });
}

std::future<Census> Worker::take_census() {
    const auto promise = std::make_shared<std::promise<Census>>();
    std::future<Census> answer = promise->get_future();
    post([this, promise] {
        Census census;
        for (const auto& [id, room] : rooms_) {
            if (!room.in_match()) continue;
            metrics::ModeCount& count = census[room.plan().run.options.mode()];
            ++count.matches;
            count.players += room.players();
        }
        promise->set_value(std::move(census));
    });
    return answer;
}

void Worker::shut_down_rooms() {
    post([this] {
        shutting_down_ = true;
        for (Room& room : rooms_ | std::views::values) room.guarded([&room] { room.shut_down(); });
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
    const auto frame = context_.clock.frame();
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
                load_ = {};
                shift_loads_ = {};
            }
            if (wake_.wait_until(lock, due, [this] { return stopping_; })) return;
            tasks.swap(tasks_);
        }
        const auto began = GameClock::Steady::now();
        metrics::add_to_queue(metrics::Queue::Workers, -std::ssize(tasks));
        for (const auto& task : tasks) run_behind_barrier("a worker's task", task);
        tasks.clear();
        const auto cpu_before = thread_cpu_time();
        run_behind_barrier("a worker's frame", [this] { run_frame(); });
        const auto ended = GameClock::Steady::now();
        if (!rooms_.empty()) metrics::count_tick(ended - began, ended - due > frame);
        const auto cpu = thread_cpu_time() - cpu_before;
        load_.count_frame(rooms_.size(), std::max(cpu, outbox_.take_delivery_time()), ended - began);
        even_out_shifts(cpu);
        due = std::max(due + frame, ended - kMostFramesToCatchUp * frame);
    }
}

void Worker::even_out_shifts(std::chrono::nanoseconds frame_cpu) {
    const unsigned shift = ShiftLoads::shift_of_frame(frame_);
    std::vector<Room*>& rooms = shifts_[shift];
    for (std::size_t moving = shift_loads_.count_turn(shift, rooms.size(), frame_cpu); moving > 0; --moving) {
        rooms.back()->take_turns_a_frame_later();
        shifts_[ShiftLoads::after(shift)].push_back(rooms.back());
        rooms.pop_back();
    }
}

void Worker::run_frame() {
    ++frame_;
    std::vector<Room*>& shift = shifts_[ShiftLoads::shift_of_frame(frame_)];
    std::vector<Room*> closed;
    for (std::size_t i = 0; i < shift.size(); ++i) {
        if (i + 1 < shift.size()) prefetch_bytes(shift[i + 1], sizeof(Room));
        shift[i]->guarded([room = shift[i]] { room->take_turn(); });
        if (shift[i]->closed()) closed.push_back(shift[i]);
    }
    if (!closed.empty()) std::erase_if(shift, [](const Room* room) { return room->closed(); });
    for (Room* room : closed) {
        const RunId run = room->id();
        const RoomPlan again{RoomPlan::Opening::Resume, room->plan().run};
        std::vector<Visitor> latecomers = room->take_latecomers();
        rooms_.erase(run);
        for (Visitor& visitor : latecomers) let_in(run, std::move(visitor), again);
    }
    outbox_.dispatch();
    room_count_ = rooms_.size();
    drained_ = shutting_down_ && rooms_.empty();
}

}  // namespace leyline::server
