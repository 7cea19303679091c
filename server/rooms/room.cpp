#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include "server/moderation/chat.hpp"
#include "server/rooms/directory.hpp"
#include "server/store/rankings.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kMostMembers = 256;

// Pings change all the time, and nobody needs them fresher than this.
constexpr unsigned kFramesBetweenAnnouncements = 2 * kTicksPerSecond;

}  // namespace

Room::Room(const WorkerContext& worker, RunId id, RoomPlan plan, unsigned phase)
    : worker_(worker), id_(std::move(id)), phase_(phase), plan_(std::move(plan)) {
    if (plan_.opening == RoomPlan::Opening::Lobby) code_ = worker_.directory.reserve_code(id_);
    if (plan_.opening == RoomPlan::Opening::Resume) {
        worker_.store.read<LiveRun>(
            Reading::SavedRuns,
            [id = id_, rules = plan_.run.rules](SQLite::Database& db) { return resume_run(db, id, rules); },
            begin_loading());
    }
}

Room::~Room() { worker_.directory.withdraw(code_); }

void Room::admit(Visitor visitor) {
    if (visitor.purpose == Purpose::Resume && !(match_ && match_->playing()))
        return waiting_.push_back(std::move(visitor));

    const std::shared_ptr<Viewer> viewer = visitor.viewer;
    const bool to_lobby = visitor.purpose == Purpose::Play;
    if (const Verdict refusal = to_lobby ? join_lobby(std::move(visitor)) : join_match(std::move(visitor))) {
        return worker_.outbox.unseat(viewer, refusal);
    }
    if (to_lobby && plan_.opening == RoomPlan::Opening::Alone) return set_ready(*viewer, true);
    last_announced_.clear();
    announce();
    worker_.outbox.answer(viewer, std::nullopt);
}

void Room::take_turn() {
    if (match_) match_->take_turn();
    if (!code_.empty() && (worker_.frame + phase_) % kFramesBetweenAnnouncements == 0) announce();
}

void Room::command(const Viewer& from, const v1::Command& command) {
    const Member* member = find(from);
    if (member == nullptr) return;
    if (match_) return match_->command(*member, command);
    v1::ServerMessage message;
    message.mutable_command_result()->set_number(command.number());
    *message.mutable_command_result()->mutable_rejection() = reject(v1::Rejection::NOT_IN_MATCH);
    worker_.outbox.send(member->viewer, encode(message));
}

void Room::note_round_trip(const Viewer& from, std::chrono::milliseconds round_trip) {
    Member* member = find(from);
    if (member == nullptr) return;
    member->round_trip = round_trip;
    if (match_) match_->note_round_trip(*member);
}

void Room::set_ready(const Viewer& from, bool ready) {
    Member* member = find(from);
    if (member == nullptr) return;
    if (match_ || loading_) {
        return worker_.outbox.answer(member->viewer, reject(v1::Rejection::NOT_IN_LOBBY, "the match has begun"));
    }
    member->ready = ready;
    start_when_ready();
    // Whoever starts the match is answered when it is known whether it could start.
    member->awaits_answer = loading_;
    announce();
    if (!loading_) worker_.outbox.answer(member->viewer, std::nullopt);
}

void Room::say(const Viewer& from, const v1::ChatLine& line) {
    const Member* speaker = find(from);
    if (speaker == nullptr) return;
    if (!speaker->seat) return worker_.outbox.answer(speaker->viewer, reject(v1::Rejection::SPECTATING));
    keep_chat_line(worker_.store, code_, line);
    v1::ServerMessage message;
    *message.mutable_chat_line() = line;
    const Frame frame = encode(message);
    for (const Member& member : members_) worker_.outbox.send(member.viewer, frame);
    worker_.outbox.answer(speaker->viewer, std::nullopt);
}

void Room::point(const Viewer& from, v1::Pointer pointer) {
    const Member* source = find(from);
    if (source == nullptr || !source->plays()) return;
    pointer.set_seat(source->seat->value);
    v1::ServerMessage message;
    *message.mutable_pointer() = std::move(pointer);
    const Frame frame = encode(message);
    for (const Member& member : members_) {
        const bool has_use_for_it = &member != source || message.pointer().ping();
        if (has_use_for_it && !member.viewer->behind()) worker_.outbox.send(member.viewer, frame);
    }
}

void Room::leave(const Viewer& from, bool abandon) {
    std::erase_if(waiting_, [&from](const Visitor& visitor) { return visitor.viewer.get() == &from; });
    Member* member = find(from);
    if (member == nullptr) return;
    if (match_) {
        match_->leave(*member, abandon);
    } else if (loading_) {
        member->abandoning = abandon;
    } else {
        leave_lobby(from);
    }
    announce();
}

void Room::vacate(Seat seat) {
    if (!match_) return vacated_while_loading_.push_back(seat);
    match_->vacate(seat);
    announce();
}

void Room::shut_down() {
    stopping_ = true;
    if (match_) return match_->shut_down();
    if (!loading_) fail_to_open(reject(v1::Rejection::SERVER_STOPPING));
}

Member* Room::find(const Viewer& viewer) {
    const auto found = std::ranges::find(members_, &viewer, [](const Member& member) { return member.viewer.get(); });
    return found != members_.end() ? &*found : nullptr;
}

Verdict Room::join_lobby(Visitor visitor) {
    if (match_ || loading_) return reject(v1::Rejection::LOBBY_FULL, "the match has begun, and can only be watched");
    if (members_.size() >= plan_.max_players) return reject(v1::Rejection::LOBBY_FULL, "every seat is taken");
    members_.push_back({std::move(visitor), Seat{static_cast<std::uint32_t>(members_.size())}});
    return std::nullopt;
}

Verdict Room::join_match(Visitor visitor) {
    if (!match_ || !match_->playing()) return reject(v1::Rejection::NOT_IN_MATCH, "the match is not being played");
    Member member{std::move(visitor)};
    if (member.purpose == Purpose::Resume) {
        const std::vector<SeatHolder>& holders = match_->run().holders;
        const auto own = std::ranges::find(holders, PlayerId{member.profile.player_id()}, &SeatHolder::player);
        if (own == holders.end() || own->left) return reject(v1::Rejection::NO_SAVED_RUN, "the seat has been given up");
        member.seat = Seat{static_cast<std::uint32_t>(own - holders.begin())};
    } else if (members_.size() >= kMostMembers) {
        return reject(v1::Rejection::LOBBY_FULL, "too many are watching");
    }
    return match_->seat(std::move(member));
}

void Room::start_when_ready() {
    if (members_.empty() || !std::ranges::all_of(members_, &Member::ready)) return;
    std::vector<PlayerId> players;
    players.reserve(members_.size());
    for (const Member& member : members_) players.push_back({member.profile.player_id()});
    worker_.store.ask<LiveRun>([id = id_, plan = plan_.run, players, today = utc_day(worker_.clock.unix_time())](
                                   SQLite::Database& db) { return start_run(db, id, plan, players, today); },
                               begin_loading());
}

Answer<LiveRun> Room::begin_loading() {
    loading_ = true;
    return [this, &home = worker_.home](OrRejection<LiveRun> result) {
        home.post([this, loaded = std::make_shared<OrRejection<LiveRun>>(std::move(result))] {
            loading_ = false;
            if (const Verdict failure = rejection_in(*loaded)) return fail_to_open(*failure);
            guarded([&] { open_match(std::get<LiveRun>(std::move(*loaded))); });
        });
    };
}

void Room::fail(const std::exception& error) {
    if (match_) return match_->fail(error);
    spdlog::error("the room of run {} failed and was closed: {}", id_.value, printable(error.what()));
    stopping_ = true;
    if (!loading_) fail_to_open(reject(v1::Rejection::MATCH_FAILED, "the match ran into an error on the server"));
}

void Room::open_match(LiveRun run) {
    std::vector<v1::Profile> loadouts = std::exchange(run.profiles, {});
    plan_.run.options = run.setup.options();
    plan_.run.listed = run.setup.listed();
    plan_.max_players = static_cast<std::uint32_t>(run.holders.size());
    if (code_.empty() && (plan_.run.listed || plan_.max_players > 1)) code_ = worker_.directory.reserve_code(id_);
    spdlog::info("run {} of {} begins; seat 0 is {}", id_.value, plan_.run.options.mode(),
                 printable(run.holders[0].name));

    match_.emplace(worker_, std::move(run), members_, phase_);
    const Members gathered = std::exchange(members_, {});
    for (const Seat seat : vacated_while_loading_) match_->vacate(seat);
    for (Member member : gathered) {
        member.profile = std::move(loadouts.at(member.seat->value));
        member.abandoning.reset();
        const std::shared_ptr<Viewer> viewer = member.viewer;
        const bool awaits_answer = member.awaits_answer;
        if (const Verdict refusal = match_->seat(std::move(member))) {
            worker_.outbox.unseat(viewer, refusal);
        } else if (awaits_answer) {
            worker_.outbox.answer(viewer, std::nullopt);
        }
    }
    for (Visitor& visitor : take_latecomers()) admit(std::move(visitor));
    match_->open();
    for (const Member& member : gathered) {
        if (member.abandoning) leave(*member.viewer, *member.abandoning);
    }
    if (stopping_) match_->shut_down();
    announce();
}

void Room::fail_to_open(const v1::Rejection& why) {
    for (const Visitor& visitor : take_latecomers()) worker_.outbox.unseat(visitor.viewer, why);
    if (stopping_ || plan_.opening != RoomPlan::Opening::Lobby) {
        for (const Member& member : std::exchange(members_, {})) worker_.outbox.unseat(member.viewer, why);
        return;
    }
    for (Member& member : members_) {
        member.ready = false;
        if (std::exchange(member.awaits_answer, false)) worker_.outbox.answer(member.viewer, why);
    }
    for (const Member& member : Members{members_}) {
        if (member.abandoning) leave_lobby(*member.viewer);
    }
    announce();
}

void Room::leave_lobby(const Viewer& viewer) {
    worker_.outbox.unseat(find(viewer)->viewer);
    std::erase_if(members_, [&viewer](const Member& member) { return member.viewer.get() == &viewer; });
    // They agreed to play with another party, so they are asked again.
    for (Seat seat; Member & member : members_) {
        member.seat = seat;
        member.ready = false;
        ++seat.value;
    }
}

v1::Party Room::describe() const {
    v1::Party party;
    party.set_code(code_);
    *party.mutable_options() = plan_.run.options;
    party.set_listed(plan_.run.listed);
    party.set_max_players(plan_.max_players);
    party.set_started(match_.has_value());
    party.set_spectators(static_cast<std::uint32_t>(std::ranges::count(members_, Purpose::Watch, &Member::purpose)));

    const std::size_t seats = match_ ? match_->run().holders.size() : members_.size();
    for (Seat seat; seat.value < seats; ++seat.value) {
        const auto present = std::ranges::find_if(members_, [seat](const Member& one) { return one.seat == seat; });
        const SeatHolder holder = match_ ? match_->run().holders[seat.value]
                                         : SeatHolder{{present->profile.player_id()}, present->profile.name()};
        if (holder.left) continue;
        v1::Party::Member& told = *party.add_members();
        told.set_player_id(holder.player.value);
        told.set_name(holder.name);
        told.set_seat(seat.value);
        told.set_away(present == members_.end() || !present->plays());
        if (told.away()) continue;
        told.set_ready(present->ready);
        told.set_round_trip_ms(static_cast<std::uint32_t>(present->round_trip.count()));
    }
    return party;
}

void Room::announce() {
    v1::ServerMessage message;
    *message.mutable_party() = describe();
    const Frame frame = encode(message);
    if (std::exchange(last_announced_, frame) == frame) return;
    if (!code_.empty()) worker_.directory.publish(message.party());
    for (const Member& member : members_) worker_.outbox.send(member.viewer, frame);
}

}  // namespace leyline::server
