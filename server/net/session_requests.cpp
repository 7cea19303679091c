// What a ClientSession does for each request. It has one under way at a time.
#include <spdlog/spdlog.h>

#include "server/net/client_session.hpp"
#include "server/net/limits.hpp"
#include "server/progress/profiles.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

using Payments = std::vector<v1::Payment>;

// Null for a request that is not about one mode.
const std::string* mode_asked_for(const v1::ClientMessage& message) {
    if (message.has_start_match()) return &message.start_match().mode();
    if (message.has_resume_match()) return &message.resume_match().mode();
    if (message.has_profile_request()) return &message.profile_request().mode();
    return nullptr;
}

}  // namespace

void ClientSession::take_request(const v1::ClientMessage& message, bool within_rate) {
    const Verdict refusal = within_rate ? check_request(message) : reject(v1::Rejection::TOO_MANY_REQUESTS);
    if (refusal) return send_reply(message.request(), refusal);

    current_request_ = message.request();
    switch (message.kind_case()) {
        case v1::ClientMessage::kSignIn: return sign_in(message.sign_in());
        case v1::ClientMessage::kClaimAccount: return claim_account(message.claim_account());
        case v1::ClientMessage::kProfileRequest: return ask_mode(message.profile_request());
        case v1::ClientMessage::kStartMatch:
            return open_run([lease = lease_, realm = realm_, options = message.start_match()](SQLite::Database& db) {
                return start_run(db, *lease, realm->rules.at(options.mode()), options, realm->testing);
            });
        case v1::ClientMessage::kResumeMatch:
            return open_run([lease = lease_, rules = realm_->rules.at(message.resume_match().mode())](
                                SQLite::Database& db) { return resume_run(db, *lease, rules); });
        case v1::ClientMessage::kLeaveMatch: leaving_ = true; return seat_->leave(message.leave_match().abandon());
        default: return finish_request(reject(v1::Rejection::MALFORMED_MESSAGE, "the server knows no such request"));
    }
}

Verdict ClientSession::check_request(const v1::ClientMessage& message) const {
    using v1::Rejection;
    if (current_request_) return reject(Rejection::TOO_MANY_REQUESTS, "wait for the reply to the last request");
    if (message.has_sign_in()) return stage_ == Stage::SignedIn ? reject(Rejection::ALREADY_SIGNED_IN) : Verdict{};
    if (stage_ != Stage::SignedIn) return reject(Rejection::NOT_SIGNED_IN);
    if (message.has_leave_match() && !seat_) return reject(Rejection::NOT_IN_MATCH);

    const std::string* mode = mode_asked_for(message);
    if (mode != nullptr && !realm_->rules.contains(*mode)) {
        return reject(Rejection::UNKNOWN_MODE, fmt::format("this server has no mode \"{}\"", printable(*mode, 40)));
    }
    if (message.has_start_match() || message.has_resume_match()) {
        if (seat_) return reject(Rejection::ALREADY_IN_MATCH);
        if (realm_->rooms.count() >= limits::kMatches) return reject(Rejection::SERVER_BUSY, "the server is full");
    }
    return std::nullopt;
}

void ClientSession::sign_in(const v1::SignIn& credentials) {
    realm_->accounts.sign_in(credentials, then<Identity>([this](const Identity& who) { take_over_account(who); }));
}

void ClientSession::take_over_account(const Identity& identity) {
    if (stage_ == Stage::Gone) return;
    const auto grant = [weak = weak_from_this(), token = identity.new_token](const Lease& lease) {
        if (const auto self = weak.lock()) self->on_home_thread([=] { self->finish_sign_in(lease, token); });
    };
    const auto evict = [weak = weak_from_this()] {
        const auto why = reject(v1::Rejection::SIGNED_IN_ELSEWHERE, "this account has signed in somewhere else");
        if (const auto self = weak.lock()) self->on_home_thread([=] { self->say_goodbye(why); });
    };
    realm_->presence.claim(identity.player, {grant, evict});
}

void ClientSession::finish_sign_in(Lease lease, const std::string& token) {
    const auto welcome_back = [this, lease, token](v1::Profile profile) {
        if (stage_ == Stage::Gone) return;
        spdlog::info("{}: {} signed in", peer_, printable(profile.name()));
        stage_ = Stage::SignedIn;
        lease_ = lease;
        v1::ServerMessage message;
        message.mutable_signed_in()->set_token(token);
        *message.mutable_signed_in()->mutable_profile() = std::move(profile);
        send(message);
        ping();
        finish_request(std::nullopt);
    };
    realm_->store.ask<v1::Profile>(
        [lease = std::move(lease)](SQLite::Database& db) { return load_profile(db, *lease); },
        then<v1::Profile>(welcome_back));
}

void ClientSession::claim_account(const v1::ClaimAccount& claim) {
    realm_->accounts.claim(*lease_, claim, then<std::monostate>([this](std::monostate) {
        if (stage_ != Stage::Gone) update_profile([](SQLite::Database& /*db*/) { return Payments{}; });
    }));
}

void ClientSession::open_run(std::function<OrRejection<LiveRun>(SQLite::Database&)> load) {
    realm_->store.ask<LiveRun>(std::move(load), then<LiveRun>([this, lease = lease_](LiveRun run) {
                                   // Even for a client that has just gone: its room is what saves or ends the run.
                                   take_seat(std::move(run), lease);
                                   if (stage_ == Stage::Gone) disconnected();
                               }));
}

void ClientSession::take_seat(LiveRun run, Lease lease) {
    spdlog::info("{}: {} plays {} in run {}", peer_, printable(run.profile.name()), run.options.mode(), run.id.value);
    v1::ServerMessage message;
    *message.mutable_profile_update()->mutable_profile() = run.profile;
    send(message);

    v1::MatchJoined& joined = *message.mutable_match_joined();
    joined.set_run_id(run.id.value);
    *joined.mutable_options() = run.options;
    joined.set_seat(run.seat.value);
    joined.set_last_command(run.game.last_command(run.seat));
    *joined.mutable_content() = run.rules->pack();
    if (run.rules == realm_->rules.at(run.options.mode())) joined.mutable_content()->clear_content();
    send(message);
    finish_request(std::nullopt);

    seat_ = realm_->rooms.open(std::move(run), {std::move(lease), shared_from_this()});
    seat_->note_round_trip(round_trip_);
}

void ClientSession::update_profile(std::function<OrRejection<Payments>(SQLite::Database&)> change) {
    const auto work = [lease = lease_,
                       change = std::move(change)](SQLite::Database& db) -> OrRejection<v1::ServerMessage> {
        const OrRejection<Payments> result = change(db);
        if (const Verdict rejection = rejection_in(result)) return *rejection;
        v1::ServerMessage message;
        v1::ProfileUpdate& update = *message.mutable_profile_update();
        *update.mutable_profile() = load_profile(db, *lease);
        for (const v1::Payment& payment : std::get<Payments>(result)) *update.add_payments() = payment;
        return message;
    };
    realm_->store.ask<v1::ServerMessage>(work, then<v1::ServerMessage>([this](const v1::ServerMessage& message) {
                                             send(message);
                                             finish_request(std::nullopt);
                                         }));
}

void ClientSession::ask_mode(const v1::ProfileRequest& request) {
    update_profile([player = *lease_, rules = realm_->rules.at(request.mode()),
                    request](SQLite::Database& db) -> OrRejection<Payments> {
        const auto decision = rules->decide(load_profile(db, player), request.payload());
        if (const Verdict rejection = rejection_in(decision)) return *rejection;
        return apply_change(db, player, request.mode(), std::nullopt, std::get<v1::ProfileChange>(decision));
    });
}

}  // namespace leyline::server
