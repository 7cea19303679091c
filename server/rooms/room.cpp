#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include "server/moderation/chat.hpp"
#include "server/rooms/directory.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kMostMembers = 256;

// Pings change all the time, and nobody needs them fresher than this.
constexpr int kFramesBetweenAnnouncements = Phase::kLongestPeriod;

}  // namespace

Room::Room(const WorkerContext& worker, RunId id, RoomPlan plan, unsigned phase)
    : worker_(worker), id_(std::move(id)), phase_(phase), plan_(std::move(plan)) {
    if (plan_.opening == RoomPlan::Opening::Lobby || plan_.opening == RoomPlan::Opening::NextLobby) open_party();
    if (plan_.opening == RoomPlan::Opening::Resume) {
        worker_.store.read<LiveRun>(
            Reading::SavedRuns,
            [id = id_, rules = plan_.run.rules](SQLite::Database& db) { return resume_run(db, id, rules); },
            begin_loading());
    }
}

Room::~Room() { worker_.directory.withdraw(roster_.code); }

void Room::open_party() {
    using Opening = RoomPlan::Opening;
    Directory& directory = worker_.directory;
    std::optional<Roster> waiting;
    if (plan_.opening == Opening::NextLobby) waiting = directory.take_for_lobby(plan_.code, id_);
    if (plan_.opening == Opening::Resume) waiting = directory.take_for_resumed(id_);
    if (waiting) {
        roster_ = std::move(*waiting);
        const auto now = worker_.clock.unix_time();
        roster_.remove_lapsed(now);
        for (const Roster::Entry& entry : roster_.entries) roster_.hold(entry.player, now);
        return;
    }
    const bool for_others = plan_.run.listed || plan_.run.from_lobby;
    if (plan_.opening == Opening::Lobby || is_quick() || (plan_.opening == Opening::Resume && for_others)) {
        roster_.code = roster_.first_code = directory.reserve_code(id_, plan_.code);
        roster_.seats = plan_.max_players;
    }
}

void Room::close_party() {
    Roster roster = std::exchange(roster_, {});
    roster.remove_lapsed(worker_.clock.unix_time());
    if (roster.code.empty()) return;
    if (stopping_ || roster.entries.empty()) return worker_.directory.withdraw(roster.code);
    worker_.directory.put_aside(std::move(roster));
}

// A client keeps only what is said in the party that it knows of, so that is told first.
void Room::welcome(const Member& member) {
    const std::vector<Frame> missed = roster_.welcome(member.player(), member.profile.name());
    if (missed.empty()) return;
    last_announced_.clear();
    announce();
    for (const Frame& line : missed) worker_.outbox.send(member.viewer, line);
}

void Room::admit(Visitor visitor) {
    if (visitor.purpose == Purpose::Resume && !(match_ && match_->playing()))
        return waiting_.push_back(std::move(visitor));

    const std::shared_ptr<Viewer> viewer = visitor.viewer;
    const bool to_lobby = visitor.purpose == Purpose::Play;
    if (const Verdict refusal = to_lobby ? join_lobby(std::move(visitor)) : join_match(std::move(visitor))) {
        return worker_.outbox.unseat(viewer, refusal);
    }
    if (to_lobby && plan_.opening == RoomPlan::Opening::Alone) {
        v1::SetReady at_once;
        at_once.set_ready(true);
        return set_ready(*viewer, at_once);
    }
    last_announced_.clear();
    announce();
    worker_.outbox.answer(viewer, std::nullopt);
}

void Room::take_turn() {
    if (match_) match_->take_turn();
    if (is_quick() && gathering()) start_quick_match_if_due();
    if (roster_.code.empty() || !phase_.is_turn(worker_.frame, kFramesBetweenAnnouncements)) return;
    if (gathering() && roster_.remove_lapsed(worker_.clock.unix_time())) seat_anew();
    announce();
}

void Room::take_turns_a_frame_later() {
    phase_.delay();
    if (match_) match_->take_turns_a_frame_later();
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

void Room::say(const Viewer& from, const v1::ChatLine& line) {
    const Member* speaker = find(from);
    if (speaker == nullptr) return;
    if (!speaker->seat) return worker_.outbox.answer(speaker->viewer, reject(v1::Rejection::SPECTATING));
    keep_chat_line(worker_.store, roster_.first_code, line);
    v1::ServerMessage message;
    *message.mutable_chat_line() = line;
    const Frame frame = encode(message);
    for (const Member& member : members_) worker_.outbox.send(member.viewer, frame);
    roster_.keep_for_absent(frame);
    worker_.outbox.answer(speaker->viewer, std::nullopt);
}

void Room::point(const Viewer& from, v1::Pointer pointer) {
    const Member* source = find(from);
    if (source == nullptr || !source->plays()) return;
    const auto placing_of = [this](Seat seat) {
        return match_ ? match_->placing_of(seat) : versus::Placing{.seat = seat};
    };
    const versus::Placing own = placing_of(*source->seat);
    pointer.set_seat(own.seat.value);
    v1::ServerMessage message;
    *message.mutable_pointer() = std::move(pointer);
    const Frame frame = encode(message);
    for (const Member& member : members_) {
        const bool has_use_for_it = &member != source || message.pointer().ping();
        const bool same_board =
            member.seat ? placing_of(*member.seat).field == own.field : !plan_.run.options.has_versus();
        if (has_use_for_it && same_board && !member.viewer->behind()) worker_.outbox.send(member.viewer, frame);
    }
}

void Room::leave(const Viewer& from, bool abandon) {
    const Member* member = find(from);
    if (member != nullptr && member->plays() && !(abandon && match_)) roster_.remove(member->player());
    depart(from, abandon);
}

void Room::drop(const Viewer& from) {
    if (is_quick() && gathering()) return leave(from, false);
    const Member* member = find(from);
    if (member != nullptr && member->plays()) roster_.hold(member->player(), worker_.clock.unix_time());
    depart(from, false);
}

void Room::depart(const Viewer& from, bool abandon) {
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

void Room::release_seat(const PlayerId& player) {
    if (find(player) != nullptr || !roster_.remove(player)) return;
    if (gathering()) seat_anew();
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

const Member* Room::find(const PlayerId& player) const {
    const auto found = std::ranges::find_if(members_, [&player](const Member& member) {
        return member.plays() && member.profile.player_id() == player.value;
    });
    return found != members_.end() ? &*found : nullptr;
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
    if (Verdict refusal = match_->seat(std::move(member))) return refusal;
    if (members_.back().seat) welcome(members_.back());
    return std::nullopt;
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
    plan_.run.from_lobby = plan_.run.from_lobby || run.holders.size() > 1;
    plan_.max_players = plan_.run.options.has_versus() ? versus::most_players(run.rules->mode(), plan_.run.options)
                                                       : static_cast<std::uint32_t>(run.holders.size());
    if (plan_.opening == RoomPlan::Opening::Resume) open_party();
    spdlog::info("run {} of {} begins; seat 0 is {}", id_.value, plan_.run.options.mode(),
                 printable(run.holders[0].name));

    match_.emplace(worker_, std::move(run), members_, phase_.offset(), [this] { close_party(); });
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
        if (member.abandoning) depart(*member.viewer, *member.abandoning);
    }
    if (stopping_) match_->shut_down();
    announce();
}

void Room::fail_to_open(const v1::Rejection& why) {
    for (const Visitor& visitor : take_latecomers()) worker_.outbox.unseat(visitor.viewer, why);
    if (stopping_ || roster_.code.empty()) {
        for (const Member& member : std::exchange(members_, {})) worker_.outbox.unseat(member.viewer, why);
        return close_party();
    }
    // Those of a quick match have been answered long ago, and learn the reason when they try again themselves.
    if (is_quick()) plan_.opening = RoomPlan::Opening::Lobby;
    plan_.run.rated = false;
    for (Member& member : members_) {
        member.ready = false;
        if (std::exchange(member.awaits_answer, false)) worker_.outbox.answer(member.viewer, why);
    }
    for (const Member& member : Members{members_}) {
        if (member.abandoning) leave_lobby(*member.viewer);
    }
    announce();
}

v1::Party Room::describe() const {
    v1::Party party;
    party.set_code(roster_.code);
    party.set_first_code(roster_.first_code);
    if (!roster_.entries.empty()) party.set_leader(roster_.entries.front().player.value);
    *party.mutable_options() = plan_.run.options;
    party.set_listed(plan_.run.listed);
    party.set_max_players(plan_.max_players);
    party.set_started(match_.has_value());
    party.set_quick(is_quick());
    party.set_spectators(static_cast<std::uint32_t>(std::ranges::count(members_, Purpose::Watch, &Member::purpose)));

    const auto tell_of = [&](Seat seat, const PlayerId& player, const std::string& name) {
        v1::Party::Member& told = *party.add_members();
        told.set_player_id(player.value);
        told.set_name(name);
        told.set_seat(seat.value);
        const Member* present = find(player);
        told.set_away(present == nullptr);
        if (present == nullptr) return;
        told.set_ready(present->ready);
        told.set_round_trip_ms(static_cast<std::uint32_t>(present->round_trip.count()));
    };
    if (match_) {
        for (Seat seat; const SeatHolder& holder : match_->run().holders) {
            if (!holder.left) tell_of(seat, holder.player, holder.name);
            ++seat.value;
        }
    } else {
        for (Seat seat; const Roster::Entry& entry : roster_.entries) {
            tell_of(seat, entry.player, entry.name);
            ++seat.value;
        }
    }
    return party;
}

void Room::announce() {
    v1::ServerMessage message;
    *message.mutable_party() = describe();
    const Frame frame = encode(message);
    if (std::exchange(last_announced_, frame) == frame) return;
    if (!roster_.code.empty()) worker_.directory.publish(message.party());
    for (const Member& member : members_) worker_.outbox.send(member.viewer, frame);
}

}  // namespace leyline::server
