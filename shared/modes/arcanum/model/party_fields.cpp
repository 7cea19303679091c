#include "shared/modes/arcanum/model/party_fields.hpp"

namespace leyline::arcanum {

static_assert(static_cast<int>(Party::Attendance::Present) == pb::ATTENDANCE_PRESENT &&
              static_cast<int>(Party::Attendance::Away) == pb::ATTENDANCE_AWAY &&
              static_cast<int>(Party::Attendance::Left) == pb::ATTENDANCE_GONE);

Presence presence_of(const Party& party, Seat seat) {
    const Party::Member& member = party.members()[seat.value];
    return {.attendance = static_cast<pb::Attendance>(member.attendance),
            .expires_at = member.expires_at,
            .speed = member.speed,
            .pauses_used = member.pauses_used,
            .holds_pause = party.pause().holder == seat,
            .vote = static_cast<pb::Vote>(member.vote.value)};
}

Party party_of(const Board& board, std::span<const Presence> seats,
               std::optional<std::chrono::milliseconds> pause_began) {
    const pb::PartyRules& rules = board.content().party();
    const Party::Terms terms{.pauses = static_cast<int>(rules.pauses()),
                             .pause_hold = std::chrono::duration<double>{rules.pause_seconds()},
                             .absence = nearest_ticks(rules.absence_seconds())};
    Party::Pause pause{.on = board.standing.paused, .began = pause_began};
    std::vector<Party::Member> members;
    for (const Presence& presence : seats) {
        if (presence.holds_pause) pause.holder = Seat{static_cast<std::uint32_t>(members.size())};
        members.push_back({.attendance = static_cast<Party::Attendance>(presence.attendance),
                           .expires_at = presence.expires_at,
                           .speed = presence.speed,
                           .pauses_used = presence.pauses_used,
                           .vote = {presence.vote}});
    }
    return {terms, std::move(members), pause};
}

}  // namespace leyline::arcanum
