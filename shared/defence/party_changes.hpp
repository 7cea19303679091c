#pragma once

#include "shared/match/party.hpp"

// Changes to the `party` of a defence's World. The mode supplies leave_seat(world, seat), and show_party(world), which
// keeps the fields that snapshots and saves hold in step with it.
namespace leyline::defence {

void drop_seat(auto& world, Seat seat) {
    world.party.drop(seat, world.tick);
    show_party(world);
}

void return_to_seat(auto& world, Seat seat) {
    world.party.come_back(seat, world.tick);
    show_party(world);
}

void expire_seats(auto& world) {
    if (world.party.members().size() == 1) return;
    while (const std::optional<Seat> seat = world.party.expired_seat(world.tick)) leave_seat(world, *seat);
}

void clear_votes(auto& world, Motion motion) {
    world.party.clear_votes(motion);
    show_party(world);
}

void ask_speed(auto& world, Seat seat, int speed) {
    world.party.ask_speed(seat, speed, world.tick);
    show_party(world);
}

void set_paused(auto& world, Seat seat, bool paused) {
    world.party.set_paused(seat, paused);
    show_party(world);
}

void read_clock(auto& world, std::chrono::milliseconds unix_time) {
    world.party.tell_time(unix_time);
    show_party(world);
}

}  // namespace leyline::defence
