#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

// An absence is counted so that a second of it is as long at every game speed.
constexpr int kAbsenceUnitsInFrame = kSpeeds.back();

void release_pause(World& world) {
    world.standing.pause_holder.reset();
    world.pause_began_ms.reset();
}

void depart(World& world, Seat seat, pb::Presence presence) {
    Player& player = world.players[seat.value];
    player.presence = presence;
    player.votes = false;
    if (world.standing.pause_holder == seat) release_pause(world);
    if (connected_players(world) == 0) world.standing.paused = true;
    count_votes(world);
}

}  // namespace

Verdict take_seat(World& world, Seat seat) {
    Player& player = world.players[seat.value];
    if (player.presence == pb::PRESENCE_LEFT) return refuse(pb::REFUSAL_SEAT_GONE, "this player has left the run");
    player.presence = pb::PRESENCE_CONNECTED;
    world.absences[seat.value] = 0;
    return std::nullopt;
}

void drop_seat(World& world, Seat seat) {
    if (world.over() || world.players[seat.value].presence == pb::PRESENCE_LEFT) return;
    depart(world, seat, pb::PRESENCE_DROPPED);
}

void leave_seat(World& world, Seat seat) {
    if (world.over() || world.players[seat.value].presence == pb::PRESENCE_LEFT) return;
    const auto gone = std::ranges::count(world.players, pb::PRESENCE_LEFT, &Player::presence);
    if (gone + 1 == std::ssize(world.players)) return enter_phase(world, pb::PHASE_ABANDONED);
    depart(world, seat, pb::PRESENCE_LEFT);
}

void count_votes(World& world) {
    const bool carried = 2 * std::ranges::count_if(world.players, &Player::votes) > connected_players(world);
    if (carried && !world.standing.paused) advance_phase(world);
}

void set_pause(World& world, Seat seat, bool paused) {
    if (std::exchange(world.standing.paused, paused) == paused) return;
    release_pause(world);
    if (!paused) return count_votes(world);
    if (!pauses_left(world, seat)) return;
    ++world.players[seat.value].pauses_used;
    world.standing.pause_holder = seat;
}

void observe_clock(World& world, std::int64_t unix_ms) {
    if (!world.standing.pause_holder) return;
    world.pause_began_ms = std::min(unix_ms, world.pause_began_ms.value_or(unix_ms));
    const double held_ms = static_cast<double>(unix_ms) - static_cast<double>(*world.pause_began_ms);
    if (held_ms >= world.content().party().pause_hold() * 1000) release_pause(world);
}

void expire_seats(World& world) {
    if (world.players.size() == 1 || connected_players(world) == 0) return;
    const double limit = world.content().party().seat_timeout() * kTicksPerSecond * kAbsenceUnitsInFrame;
    for (std::uint32_t seat = 0; seat < world.players.size(); ++seat) {
        if (world.players[seat].presence != pb::PRESENCE_DROPPED) continue;
        world.absences[seat] += kAbsenceUnitsInFrame / game_speed(world);
        if (world.absences[seat] >= limit) leave_seat(world, {seat});
    }
}

}  // namespace leyline::tanabata
