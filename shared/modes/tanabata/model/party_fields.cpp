#include "shared/modes/tanabata/model/party_fields.hpp"

namespace leyline::tanabata {
namespace {

// So many units make a sixtieth of a second, and a tick is a whole number of them at every speed.
constexpr int kAbsenceUnitsInFrame = kSpeeds.back();

Party::Attendance attendance_of(pb::Presence presence) {
    if (presence == pb::PRESENCE_CONNECTED) return Party::Attendance::Present;
    return presence == pb::PRESENCE_LEFT ? Party::Attendance::Left : Party::Attendance::Away;
}

pb::Presence presence_of(Party::Attendance attendance) {
    if (attendance == Party::Attendance::Present) return pb::PRESENCE_CONNECTED;
    return attendance == Party::Attendance::Left ? pb::PRESENCE_LEFT : pb::PRESENCE_DROPPED;
}

Motion vote_of(const Player& player) {
    if (player.votes) return kAdvanceMotion;
    return player.votes_endless ? kEndlessMotion : Motion{};
}

}  // namespace

Party party_of(const Board& board, const Absences& absences, std::optional<std::chrono::milliseconds> pause_began) {
    const auto& rules = board.content().party();
    const Party::Terms terms{.pauses = static_cast<int>(rules.pauses()),
                             .pause_hold = std::chrono::duration<double>{rules.pause_hold()},
                             .absence = nearest_ticks(rules.seat_timeout())};
    std::vector<Party::Member> members;
    members.reserve(board.players.size());
    for (const Player& player : board.players) {
        members.push_back({.attendance = attendance_of(player.presence),
                           .speed = player.speed,
                           .pauses_used = player.pauses_used,
                           .vote = vote_of(player)});
    }
    const int units_in_tick = kAbsenceUnitsInFrame / Party{terms, members, {}}.speed();
    for (std::size_t seat = 0; seat < members.size(); ++seat) {
        if (members[seat].attendance != Party::Attendance::Away) continue;
        const int units_left = std::max(0, terms.absence.count() * kAbsenceUnitsInFrame - absences[seat]);
        members[seat].expires_at = board.tick + Ticks{(units_left + units_in_tick - 1) / units_in_tick};
    }
    return {terms, std::move(members), {board.standing.paused, board.standing.pause_holder, pause_began}};
}

void show_party(const Party& party, Board& board) {
    board.standing.paused = party.pause().on;
    board.standing.pause_holder = party.pause().holder;
    for (std::size_t seat = 0; const Party::Member& member : party.members()) {
        Player& player = board.players[seat++];
        player.presence = presence_of(member.attendance);
        player.speed = member.speed;
        player.pauses_used = member.pauses_used;
        player.votes = member.vote == kAdvanceMotion;
        player.votes_endless = member.vote == kEndlessMotion;
    }
}

Absences absences_of(const Party& party, Ticks now) {
    Absences absences{};
    if (party.count(Party::Attendance::Present) == 0) return absences;
    for (std::size_t seat = 0; seat < party.members().size(); ++seat) {
        const Party::Member& member = party.members()[seat];
        if (member.attendance != Party::Attendance::Away) continue;
        const int units_left = (member.expires_at - now).count() * (kAbsenceUnitsInFrame / party.speed());
        absences[seat] = std::max(0, party.terms().absence.count() * kAbsenceUnitsInFrame - units_left);
    }
    return absences;
}

}  // namespace leyline::tanabata
