#include "server/rooms/rooms.hpp"

#include <algorithm>

namespace leyline::server {

void SeatHandle::command(v1::Command command) const {
    worker_->visit(room_, [seat = seat_, command = std::move(command)](Room& room) { room.command(seat, command); });
}

void SeatHandle::note_round_trip(std::chrono::milliseconds round_trip) const {
    worker_->visit(room_, [seat = seat_, round_trip](Room& room) { room.note_round_trip(seat, round_trip); });
}

void SeatHandle::leave(bool abandon) const {
    worker_->visit(room_, [seat = seat_, abandon](Room& room) { room.leave(seat, abandon); });
}

Rooms::Rooms(Store& store, const GameClock& clock, unsigned workers) {
    for (unsigned i = 0; i < workers; ++i) workers_.push_back(std::make_unique<Worker>(store, clock));
}

SeatHandle Rooms::open(LiveRun run, Occupant host) {
    Worker& least_busy = **std::ranges::min_element(workers_, {}, &Worker::room_count);
    const Seat seat = run.seat;
    return {least_busy, least_busy.open(std::move(run), std::move(host)), seat};
}

std::size_t Rooms::count() const {
    std::size_t total = 0;
    for (const auto& worker : workers_) total += worker->room_count();
    return total;
}

bool Rooms::shut_down(std::chrono::seconds patience) {
    for (const auto& worker : workers_) worker->shut_down_rooms();
    const auto deadline = GameClock::Steady::now() + patience;
    while (count() > 0 && GameClock::Steady::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    return count() == 0;
}

void Rooms::stop() {
    for (const auto& worker : workers_) worker->stop();
}

}  // namespace leyline::server
