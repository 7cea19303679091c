#include "server/rooms/rooms.hpp"

#include <algorithm>

#include "shared/core/hash.hpp"

namespace leyline::server {

Rooms::Rooms(Store& store, const GameClock& clock, unsigned workers) : directory_(clock) {
    for (unsigned i = 0; i < workers; ++i)
        workers_.push_back(std::make_unique<Worker>(store, directory_, bots_, clock));
}

RoomHandle Rooms::enter(const RunId& room, Visitor visitor, std::optional<RoomPlan> plan) {
    Worker& worker = worker_for(room);
    RoomHandle handle{worker, room, visitor.viewer};
    worker.enter(room, std::move(visitor), std::move(plan));
    return handle;
}

void Rooms::vacate(const RunId& run, Seat seat) {
    worker_for(run).visit(run, [seat](Room& room) { room.vacate(seat); });
}

void Rooms::release_seat(std::string_view code, const PlayerId& player) {
    if (const std::optional<RunId> id = directory_.release_seat(code, player))
        worker_for(*id).visit(*id, [player](Room& room) { room.release_seat(player); });
}

std::optional<Census> Rooms::take_census(GameClock::Steady::time_point deadline) {
    std::vector<std::future<Census>> answers;
    answers.reserve(workers_.size());
    for (const auto& worker : workers_) answers.push_back(worker->take_census());
    Census total;
    for (std::future<Census>& answer : answers) {
        if (answer.wait_until(deadline) != std::future_status::ready) return std::nullopt;
        for (const auto& [mode, count] : answer.get()) {
            total[mode].matches += count.matches;
            total[mode].players += count.players;
        }
    }
    return total;
}

std::size_t Rooms::count() const {
    std::size_t total = 0;
    for (const auto& worker : workers_) total += worker->room_count();
    return total;
}

bool Rooms::shut_down(std::chrono::seconds patience) {
    for (const auto& worker : workers_) worker->shut_down_rooms();
    const auto deadline = GameClock::Steady::now() + patience;
    while (!std::ranges::all_of(workers_, &Worker::drained)) {
        if (GameClock::Steady::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return true;
}

void Rooms::stop() {
    for (const auto& worker : workers_) worker->stop();
    bots_.stop();
}

Worker& Rooms::worker_for(const RunId& room) const {
    return *workers_[splitmix64(fnv1a(room.value)) % workers_.size()];
}

}  // namespace leyline::server
