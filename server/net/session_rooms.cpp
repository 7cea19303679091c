// A ClientSession's ways into a room.
#include <fmt/format.h>

#include <cmath>

#include "server/net/client_session.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/rankings.hpp"
#include "server/store/saved_runs.hpp"

namespace leyline::server {
namespace {

RunPlan plan_run(const Realm& realm, const v1::MatchOptions& options, bool listed = false) {
    RunPlan plan{realm.content.rules.at(options.mode()), options, listed, realm.testing};
    plan.unranked = !realm.options.now()->ranks_any_content && !realm.content.plays_as_stock(options);
    for (const GameContent::Media& media : realm.content.media) plan.media.push_back(media.summary);
    return plan;
}

// They are stored with the run, also where its mode has no use for them.
Verdict check_options(const v1::MatchOptions& options) {
    if (options.ByteSizeLong() <= limits::kMatchOptionsBytes) return std::nullopt;
    return reject(v1::Rejection::MALFORMED_MESSAGE,
                  fmt::format("a match's options take at most {} bytes", limits::kMatchOptionsBytes));
}

RoomPlan lobby_plan(const Realm& realm, const v1::MatchOptions& options, bool listed, std::uint32_t seats) {
    RoomPlan plan{RoomPlan::Opening::Lobby, plan_run(realm, options, listed)};
    plan.run.from_lobby = true;
    plan.max_players = versus::most_players(plan.run.rules->mode(), options);
    if (seats > 0) plan.max_players = std::min(plan.max_players, seats);
    return plan;
}

v1::Rejection no_saved_run() { return reject(v1::Rejection::NO_SAVED_RUN, "there is no such saved run"); }

}  // namespace

void ClientSession::start_match(const v1::MatchOptions& options) {
    if (const Verdict refusal = check_options(options)) return finish_request(refusal);
    enter({new_uuid()}, Purpose::Play, RoomPlan{RoomPlan::Opening::Alone, plan_run(*realm_, options)},
          own_id_and_name());
}

void ClientSession::find_quick_match(const v1::MatchOptions& wanted) {
    v1::CreateLobby lobby;
    lobby.mutable_options()->set_mode(wanted.mode());
    v1::Versus& terms = *lobby.mutable_options()->mutable_versus();
    terms.set_kind(wanted.versus().kind());
    terms.set_seats(wanted.versus().seats());
    terms.set_bots(wanted.versus().bots() != v1::Versus::BOTS_NONE ? wanted.versus().bots() : v1::Versus::BOTS_FAIR);
    // No stranger comes to a player's own server.
    const bool dedicated = !realm_->options.now()->invited_only;
    lobby.set_listed(dedicated);
    plan_lobby(lobby, [this, dedicated](RoomPlan plan) {
        plan.opening = RoomPlan::Opening::Quick;
        plan.run.rated = dedicated;
        if (dedicated) plan.wait = QuickQueue::kWait;
        const RunId room = dedicated ? realm_->rooms.quick_queue().lobby_for(plan.run.options, plan.max_players,
                                                                             realm_->clock.unix_time())
                                     : RunId{new_uuid()};
        enter(room, Purpose::Play, std::move(plan), own_id_and_name());
    });
}

void ClientSession::resume_match(const v1::ResumeMatch& request) {
    const auto go_back = [this, request](v1::Profile profile) {
        const auto run = find_saved_run(profile, request.mode(), request.run_id());
        if (!run) return finish_request(no_saved_run());
        // Only the order of the saved runs hangs on it, so a database that cannot be written keeps nobody out.
        realm_->store.request([run, player = player_.id](SQLite::Database& db) { mark_entered(db, *run, player); },
                              [](const Verdict& /*failure*/) {});
        RoomPlan plan{RoomPlan::Opening::Resume, {realm_->content.rules.at(request.mode())}};
        plan.code = code_to_ask_for(request.code());
        enter(*run, Purpose::Resume, std::move(plan), std::move(profile));
    };
    realm_->store.read<v1::Profile>(
        Reading::Accounts, [player = player_.id](SQLite::Database& db) { return load_profile(db, player); },
        then<v1::Profile>(go_back));
}

void ClientSession::abandon_run(const RunId& run) {
    using SeatLeft = std::optional<Seat>;  // in a run that goes on
    const auto give_up = [run, lease = lease_](SQLite::Database& db) -> OrRejection<SeatLeft> {
        if (std::ranges::count(saved_runs(db, *lease), run.value, &v1::SavedRun::run_id) == 0) return no_saved_run();
        return give_up_seat(db, run, *lease);
    };
    realm_->store.ask<SeatLeft>(give_up, then<SeatLeft>([this, run](const SeatLeft& seat) {
                                    if (seat) realm_->rooms.vacate(run, *seat);
                                    update_profile([](SQLite::Database& /*db*/) { return std::vector<v1::Payment>{}; });
                                }));
}

void ClientSession::create_lobby(const v1::CreateLobby& lobby) {
    plan_lobby(lobby, [this, code = code_to_ask_for(lobby.code())](RoomPlan plan) {
        plan.code = code;
        enter({new_uuid()}, Purpose::Play, std::move(plan), own_id_and_name());
    });
}

void ClientSession::change_lobby(const v1::CreateLobby& lobby) {
    plan_lobby(lobby, [this](const RoomPlan& plan) {
        if (!room_) return finish_request(reject(v1::Rejection::NOT_IN_LOBBY));
        if_unseated_.emplace(reject(v1::Rejection::NOT_IN_LOBBY));
        room_->tell(&Room::change_plan, plan);
    });
}

void ClientSession::plan_lobby(const v1::CreateLobby& lobby, std::function<void(RoomPlan)> on_checked) {
    if (const Verdict refusal = check_options(lobby.options())) return finish_request(refusal);
    // Refused now, and not when everybody has gathered.
    const auto check = [plan = lobby_plan(*realm_, lobby.options(), lobby.listed(), lobby.max_players()),
                        host = player_.id,
                        today = utc_day(realm_->clock.unix_time())](SQLite::Database& db) -> OrRejection<RoomPlan> {
        if (const Verdict refusal = check_plan(db, plan.run, host, today)) return *refusal;
        return plan;
    };
    realm_->store.read<RoomPlan>(Reading::Accounts, check, then<RoomPlan>(std::move(on_checked)));
}

void ClientSession::act_as_leader(const v1::ClientMessage& message) {
    if (!room_) return finish_request(reject(v1::Rejection::NOT_IN_LOBBY));
    if (!lead_allowance_.take(Steady::now())) {
        return finish_request(reject(v1::Rejection::TOO_MANY_REQUESTS, "wait a moment before changing more"));
    }
    if (message.has_change_lobby()) return change_lobby(message.change_lobby());
    if_unseated_.emplace(reject(v1::Rejection::NOT_IN_LOBBY));
    if (message.has_kick_member()) return room_->tell(&Room::kick, PlayerId{message.kick_member().player_id()});
    room_->tell(&Room::pass_lead, PlayerId{message.pass_lead().player_id()});
}

// Being given a code tells that it was free, so asking counts as a try.
std::string ClientSession::code_to_ask_for(const std::string& code) {
    return !code.empty() && code_allowance_.take(Steady::now()) ? code : "";
}

void ClientSession::enter_by_code(const std::string& code, Purpose purpose) {
    if (!code_allowance_.take(Steady::now())) {
        return finish_request(reject(v1::Rejection::TOO_MANY_REQUESTS, "wait a moment before trying another code"));
    }
    const Directory& directory = realm_->rooms.directory();
    if (const Verdict refusal = directory.judge_entry(code, player_.id)) return finish_request(refusal);
    const auto found = directory.find(code);
    if (!found) return finish_request(reject(v1::Rejection::UNKNOWN_CODE, "that match has just ended"));
    const v1::Party& party = found->party;
    if (party.quick() && purpose == Purpose::Play)
        return finish_request(reject(v1::Rejection::LOBBY_FULL, "a quick match chooses its own players"));
    std::optional<RoomPlan> plan;
    if (found->between_rooms) {
        if (purpose == Purpose::Watch)
            return finish_request(reject(v1::Rejection::NOT_IN_MATCH, "the match is not being played"));
        plan = lobby_plan(*realm_, party.options(), party.listed(), party.max_players());
        plan->opening = RoomPlan::Opening::NextLobby;
        plan->code = party.code();
    }
    player_.mode = party.options().mode();
    enter(found->room, purpose, std::move(plan), own_id_and_name());
}

void ClientSession::note_mode(const std::string& mode) {
    player_.mode = mode;
    show_online();
}

void ClientSession::enter(const RunId& room, Purpose purpose, std::optional<RoomPlan> plan, v1::Profile profile) {
    if (stage_ == Stage::Gone) return;
    if (plan) {
        player_.mode = plan->run.rules->mode().id();
        plan->server_full = realm_->rooms.count() >= realm_->options.now()->limits.matches;
    }
    show_online();
    if_unseated_.emplace(reject(v1::Rejection::NOT_IN_MATCH));
    room_ = realm_->rooms.enter(room, {purpose, lease_, shared_from_this(), std::move(profile), player_.round_trip},
                                std::move(plan));
}

v1::Profile ClientSession::own_id_and_name() const {
    v1::Profile profile;
    profile.set_player_id(player_.id.value);
    profile.set_name(player_.name);
    return profile;
}

void ClientSession::point(const v1::Pointer& pointer) {
    constexpr float kFarthest = 1e4F;
    const bool on_some_board = std::abs(pointer.x()) < kFarthest && std::abs(pointer.y()) < kFarthest;
    if (!room_ || !on_some_board || (pointer.ping() && !ping_allowance_.take(Steady::now()))) return;
    room_->tell(&Room::point, pointer);
}

}  // namespace leyline::server
