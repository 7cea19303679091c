// A Room before its match: who has which seat, what the leader may do, and when the match begins.
#include <algorithm>

#include "server/rooms/directory.hpp"
#include "server/rooms/room.hpp"
#include "server/store/rankings.hpp"

namespace leyline::server {

Verdict Room::join_lobby(Visitor visitor) {
    if (!gathering()) return reject(v1::Rejection::LOBBY_FULL, "the match has begun, and can only be watched");
    Member member{std::move(visitor)};
    const PlayerId player = member.player();
    if (is_quick() && members_.empty()) {
        opened_at_ = worker_.clock.unix_time();
        open_party();
    }
    if (plan_.opening != RoomPlan::Opening::Alone) {
        // A room whose party has moved on, or was taken by another, has no code.
        if (Verdict refusal = worker_.directory.judge_entry(roster_.code, player)) return refusal;
    }
    if (roster_.find(player) == nullptr && roster_.entries.size() >= plan_.max_players) {
        // A stranger's try must not end a party whose members are all on their way.
        if (members_.empty()) close_party();
        return reject(v1::Rejection::LOBBY_FULL, "every seat is taken");
    }
    const auto place = std::ranges::find(roster_.entries, player, &Roster::Entry::player);
    member.seat = Seat{static_cast<std::uint32_t>(place - roster_.entries.begin())};
    welcome(members_.emplace_back(std::move(member)));
    return std::nullopt;
}

void Room::leave_lobby(const Viewer& viewer) {
    // Its lease keeps the player from signing in again until the party is where they will look for it.
    const Member leaver = *find(viewer);
    worker_.outbox.unseat(leaver.viewer);
    std::erase_if(members_, [&viewer](const Member& member) { return member.viewer.get() == &viewer; });
    seat_anew();
    if (members_.empty()) close_party();
}

// They agreed to play with another party, so they are asked again.
void Room::seat_anew() {
    for (Member& member : members_) {
        member.ready = false;
        if (const Roster::Entry* entry = roster_.find(member.player()))
            member.seat = Seat{static_cast<std::uint32_t>(entry - roster_.entries.data())};
    }
}

void Room::set_ready(const Viewer& from, const v1::SetReady& request) {
    Member* member = find(from);
    if (member == nullptr) return;
    const std::shared_ptr<Viewer> viewer = member->viewer;
    if (!gathering()) return worker_.outbox.answer(viewer, reject(v1::Rejection::NOT_IN_LOBBY, "the match has begun"));
    if (is_quick()) return worker_.outbox.answer(viewer, std::nullopt);
    member->ready = request.ready();
    member->waits_for_absent = request.wait_for_absent();
    start_when_ready();
    // Whoever starts the match is answered when it is known whether it could start.
    for (Member& each : members_) each.awaits_answer = loading_ && each.viewer == viewer;
    announce();
    if (!loading_) worker_.outbox.answer(viewer, std::nullopt);
}

void Room::start_when_ready() {
    if (!std::ranges::all_of(members_, &Member::ready)) return;
    if (members_.size() < roster_.entries.size() && std::ranges::any_of(members_, &Member::waits_for_absent)) return;
    std::erase_if(roster_.entries, [](const Roster::Entry& entry) { return entry.held_until.has_value(); });
    std::ranges::sort(members_, {}, [](const Member& member) { return member.seat.value_or(Seat{}).value; });
    std::vector<PlayerId> players;
    players.reserve(members_.size());
    for (Member& member : members_) {
        member.seat = Seat{static_cast<std::uint32_t>(players.size())};
        players.push_back(member.player());
    }
    worker_.store.ask<LiveRun>([id = id_, plan = plan_.run, players, today = utc_day(worker_.clock.unix_time())](
                                   SQLite::Database& db) { return start_run(db, id, plan, players, today); },
                               begin_loading());
}

void Room::start_quick_match_if_due() {
    const bool full = members_.size() >= plan_.max_players;
    if (members_.empty() || (!full && abs(worker_.clock.unix_time() - opened_at_) < plan_.wait)) return;
    for (Member& member : members_) member.ready = true;
    start_when_ready();
}

const Member* Room::leader_asking(const Viewer& from, const std::optional<PlayerId>& subject) {
    const Member* member = find(from);
    if (member == nullptr) return nullptr;
    Verdict refusal;
    if (!gathering()) {
        refusal = reject(v1::Rejection::NOT_IN_LOBBY, "the match has begun");
    } else if (is_quick() || roster_.entries.front().player != member->player()) {
        refusal = reject(v1::Rejection::NOT_THE_LEADER, "only the party's leader may do that");
    } else if (subject && (*subject == member->player() || roster_.find(*subject) == nullptr)) {
        refusal = reject(v1::Rejection::UNKNOWN_PLAYER, "that is no other member of this party");
    }
    if (!refusal) return member;
    worker_.outbox.answer(member->viewer, refusal);
    return nullptr;
}

void Room::change_plan(const Viewer& from, const RoomPlan& plan) {
    const Member* leader = leader_asking(from);
    if (leader == nullptr) return;
    if (plan.max_players < roster_.entries.size()) {
        return worker_.outbox.answer(leader->viewer,
                                     reject(v1::Rejection::LOBBY_FULL, "that has too few seats for this party"));
    }
    plan_.run = plan.run;
    plan_.max_players = roster_.seats = plan.max_players;
    for (const Member& member : members_) worker_.outbox.note_mode(member.viewer, plan.run.options.mode());
    seat_anew();
    announce();
    worker_.outbox.answer(leader->viewer, std::nullopt);
}

void Room::kick(const Viewer& from, const PlayerId& player) {
    const Member* leader = leader_asking(from, player);
    if (leader == nullptr) return;
    const std::shared_ptr<Viewer> asker = leader->viewer;
    roster_.remove(player);
    roster_.code = worker_.directory.kick(roster_, player);
    if (const Member* kicked = find(player)) {
        v1::ServerMessage message;
        message.mutable_party()->set_kicked(true);
        worker_.outbox.send(kicked->viewer, encode(message));
        leave_lobby(*kicked->viewer);
    }
    seat_anew();
    announce();
    worker_.outbox.answer(asker, std::nullopt);
}

void Room::pass_lead(const Viewer& from, const PlayerId& player) {
    const Member* leader = leader_asking(from, player);
    if (leader == nullptr) return;
    roster_.make_leader(player);
    seat_anew();
    announce();
    worker_.outbox.answer(leader->viewer, std::nullopt);
}

}  // namespace leyline::server
