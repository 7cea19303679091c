#include "shared/modes/tanabata/model/party_fields.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {

void show_party(World& world) { show_party(world.party, world); }

Verdict take_seat(World& world, Seat seat) {
    if (world.party.has_left(seat)) return refuse(pb::REFUSAL_SEAT_GONE, "this player has left the run");
    defence::return_to_seat(world, seat);
    return std::nullopt;
}

void leave_seat(World& world, Seat seat) {
    if (world.over()) return;
    if (world.party.is_last(seat)) {
        if (world.standing.phase == pb::PHASE_WAVE) record_wave(world);
        return enter_phase(world, world.standing.endless_offered ? pb::PHASE_WON : pb::PHASE_ABANDONED);
    }
    world.party.leave(seat, world.tick);
    show_party(world);
}

void vote_to_advance(World& world, Seat seat, bool withdraw) {
    const bool waits_for_rivals = world.setting.race && world.standing.phase == pb::PHASE_SELECTION;
    if (world.party.vote(seat, withdraw ? Motion{} : kAdvanceMotion) && !waits_for_rivals) advance_phase(world);
    show_party(world);
}

void vote_for_endless(World& world, Seat seat, bool withdraw) {
    if (world.party.vote(seat, withdraw ? Motion{} : kEndlessMotion)) go_endless(world);
    show_party(world);
}

}  // namespace leyline::tanabata
