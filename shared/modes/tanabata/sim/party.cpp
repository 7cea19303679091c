#include "shared/modes/tanabata/model/party_fields.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {

Verdict take_seat(World& world, Seat seat) {
    if (world.party.has_left(seat)) return refuse(pb::REFUSAL_SEAT_GONE, "this player has left the run");
    world.party.come_back(seat, world.tick);
    show_party(world.party, world);
    return std::nullopt;
}

void drop_seat(World& world, Seat seat) {
    if (world.over()) return;
    world.party.drop(seat, world.tick);
    show_party(world.party, world);
}

void leave_seat(World& world, Seat seat) {
    if (world.over()) return;
    if (world.party.is_last(seat)) return enter_phase(world, pb::PHASE_ABANDONED);
    world.party.leave(seat, world.tick);
    show_party(world.party, world);
}

void expire_seats(World& world) {
    if (world.players.size() == 1) return;
    while (const std::optional<Seat> seat = world.party.expired_seat(world.tick)) leave_seat(world, *seat);
}

void vote_to_advance(World& world, Seat seat, bool withdraw) {
    if (world.party.vote(seat, withdraw ? Motion{} : kAdvanceMotion)) advance_phase(world);
    show_party(world.party, world);
}

void clear_votes(World& world) {
    world.party.clear_votes(kAdvanceMotion);
    show_party(world.party, world);
}

void ask_speed(World& world, Seat seat, int speed) {
    world.party.ask_speed(seat, speed, world.tick);
    show_party(world.party, world);
}

void set_paused(World& world, Seat seat, bool paused) {
    world.party.set_paused(seat, paused);
    show_party(world.party, world);
}

void read_clock(World& world, std::chrono::milliseconds unix_time) {
    world.party.tell_time(unix_time);
    show_party(world.party, world);
}

}  // namespace leyline::tanabata
