// How a ClientSession takes requests, one at a time, and those about its account.
#include <spdlog/spdlog.h>

#include "server/net/client_session.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/rankings.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

using Payments = std::vector<v1::Payment>;

// Null for a request that is not about one mode.
const std::string* mode_asked_for(const v1::ClientMessage& message) {
    if (message.has_start_match()) return &message.start_match().mode();
    if (message.has_quick_match()) return &message.quick_match().mode();
    if (message.has_resume_match()) return &message.resume_match().mode();
    if (message.has_profile_request()) return &message.profile_request().mode();
    if (message.has_create_lobby()) return &message.create_lobby().options().mode();
    if (message.has_change_lobby()) return &message.change_lobby().options().mode();
    if (message.has_get_leaderboard()) return &message.get_leaderboard().mode();
    return nullptr;
}

}  // namespace

void ClientSession::take_request(const v1::ClientMessage& message, bool within_rate) {
    const Verdict refusal = within_rate ? check_request(message) : reject(v1::Rejection::TOO_MANY_REQUESTS);
    if (refusal) return send_reply(message.request(), refusal);
    if (const Verdict barred = check_visit_request(message)) return send_reply(message.request(), barred);

    current_request_ = message.request();
    switch (message.kind_case()) {
        case v1::ClientMessage::kSignIn: return sign_in(message.sign_in());
        case v1::ClientMessage::kClaimAccount: return claim_account(message.claim_account());
        case v1::ClientMessage::kRevokeTokens: return revoke_tokens();
        case v1::ClientMessage::kProfileRequest: return ask_mode(message.profile_request());
        case v1::ClientMessage::kGetListing: return send_listing();
        case v1::ClientMessage::kGetLeaderboard: return send_leaderboard(message.get_leaderboard());
        case v1::ClientMessage::kGetHistory: return send_history();
        case v1::ClientMessage::kFetchMedia: return send_media_part(message.fetch_media());
        case v1::ClientMessage::kRefreshVisit: return refresh_visit(message.refresh_visit());
        case v1::ClientMessage::kConfirmEarnings: return confirm_earnings(message.confirm_earnings().up_to());
        case v1::ClientMessage::kNoteSeat: return take_note(message.note_seat());
        case v1::ClientMessage::kBringHome: return take_earnings(message.bring_home());
        case v1::ClientMessage::kStartMatch: return start_match(message.start_match());
        case v1::ClientMessage::kQuickMatch: return find_quick_match(message.quick_match());
        case v1::ClientMessage::kResumeMatch: return resume_match(message.resume_match());
        case v1::ClientMessage::kAbandonRun: return abandon_run({message.abandon_run().run_id()});
        case v1::ClientMessage::kCreateLobby: return create_lobby(message.create_lobby());
        case v1::ClientMessage::kJoinLobby: return enter_by_code(message.join_lobby().code(), Purpose::Play);
        case v1::ClientMessage::kWatch: return enter_by_code(message.watch().code(), Purpose::Watch);
        case v1::ClientMessage::kSay: return say(message.say().text());
        case v1::ClientMessage::kReportPlayer: return report_player(message.report_player());
        case v1::ClientMessage::kGetReports: return send_reports();
        case v1::ClientMessage::kModerate: return moderate_player(message.moderate());
        case v1::ClientMessage::kChangePassword: return change_password(message.change_password());
        case v1::ClientMessage::kExportAccount: return export_account(message.export_account().offset());
        case v1::ClientMessage::kDeleteAccount: return delete_account(message.delete_account());
        case v1::ClientMessage::kChangeLobby:
        case v1::ClientMessage::kKickMember:
        case v1::ClientMessage::kPassLead: return act_as_leader(message);
        case v1::ClientMessage::kLeaveParty:
            realm_->rooms.release_seat(message.leave_party().code(), player_.id);
            return finish_request(std::nullopt);
        case v1::ClientMessage::kSetReady:
            if_unseated_.emplace(reject(v1::Rejection::NOT_IN_LOBBY));
            return room_->tell(&Room::set_ready, message.set_ready());
        case v1::ClientMessage::kLeaveMatch:
            if_unseated_.emplace(std::nullopt);
            return room_->tell(&Room::leave, message.leave_match().abandon());
        default: return finish_request(reject(v1::Rejection::MALFORMED_MESSAGE, "the server knows no such request"));
    }
}

Verdict ClientSession::check_request(const v1::ClientMessage& message) const {
    using v1::Rejection;
    if (current_request_) return reject(Rejection::TOO_MANY_REQUESTS, "wait for the reply to the last request");
    if (message.has_sign_in()) return stage_ == Stage::SignedIn ? reject(Rejection::ALREADY_SIGNED_IN) : Verdict{};
    if (stage_ != Stage::SignedIn) return reject(Rejection::NOT_SIGNED_IN);
    if (Verdict refusal = check_standing(message)) return refusal;
    if (!room_ && (message.has_leave_match() || message.has_say())) return reject(Rejection::NOT_IN_MATCH);
    if (!room_ && message.has_set_ready()) return reject(Rejection::NOT_IN_LOBBY);

    const std::string* mode = mode_asked_for(message);
    if (mode != nullptr && !realm_->content.rules.contains(*mode)) {
        return reject(Rejection::UNKNOWN_MODE, fmt::format("this server has no mode \"{}\"", printable(*mode, 40)));
    }
    const bool opens_room = message.has_start_match() || message.has_resume_match() || message.has_create_lobby() ||
                            message.has_quick_match();
    if (room_ && (opens_room || message.has_join_lobby() || message.has_watch() || message.has_abandon_run()))
        return reject(Rejection::ALREADY_IN_MATCH);
    return std::nullopt;
}

void ClientSession::sign_in(const v1::SignIn& credentials) {
    if (realm_->options.now()->invited_only) return sign_in_if_invited(credentials);
    realm_->accounts.sign_in(credentials, player_.address,
                             then<Identity>([this](const Identity& who) { take_over_account(who); }));
}

void ClientSession::take_over_account(const Identity& identity) {
    if (stage_ == Stage::Gone) return;
    standing_at_sign_in_ = identity.standing;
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
        spdlog::info("{}: {} signed in", player_.peer, printable(profile.name()));
        stage_ = Stage::SignedIn;
        lease_ = lease;
        player_.id = *lease;
        player_.name = profile.name();
        show_online();
        v1::ServerMessage message;
        message.mutable_signed_in()->set_token(token);
        *message.mutable_signed_in()->mutable_profile() = std::move(profile);
        send(message);
        tell_newcomer();
        ping();
        finish_request(std::nullopt);
    };
    realm_->store.read<v1::Profile>(
        Reading::Accounts, [lease = std::move(lease)](SQLite::Database& db) { return load_profile(db, *lease); },
        then<v1::Profile>(welcome_back));
}

void ClientSession::claim_account(const v1::ClaimAccount& claim) {
    realm_->accounts.claim(*lease_, claim, then<std::monostate>([this](std::monostate) {
        if (stage_ != Stage::Gone) update_profile([](SQLite::Database& /*db*/) { return Payments{}; });
    }));
}

void ClientSession::revoke_tokens() {
    realm_->accounts.revoke_tokens(player_.id,
                                   then<std::string>([this](const std::string& token) { hand_over_token(token); }));
}

void ClientSession::hand_over_token(const std::string& token) {
    realm_->store.read<v1::ServerMessage>(
        Reading::Accounts,
        [token, player = player_.id](SQLite::Database& db) {
            v1::ServerMessage message;
            message.mutable_signed_in()->set_token(token);
            *message.mutable_signed_in()->mutable_profile() = load_profile(db, player);
            return message;
        },
        pass_on());
}

Answer<v1::ServerMessage> ClientSession::pass_on() {
    return then<v1::ServerMessage>([this, lease = lease_](const v1::ServerMessage& message) {
        if (message.has_profile_update()) player_.name = message.profile_update().profile().name();
        send(message);
        finish_request(std::nullopt);
    });
}

void ClientSession::update_profile(std::function<OrRejection<Payments>(SQLite::Database&)> change) {
    realm_->store.ask<v1::ServerMessage>(
        [player = player_.id, change = std::move(change)](SQLite::Database& db) -> OrRejection<v1::ServerMessage> {
            const OrRejection<Payments> result = change(db);
            if (const Verdict rejection = rejection_in(result)) return *rejection;
            v1::ServerMessage message;
            v1::ProfileUpdate& update = *message.mutable_profile_update();
            *update.mutable_profile() = load_profile(db, player);
            for (const v1::Payment& payment : std::get<Payments>(result)) *update.add_payments() = payment;
            return message;
        },
        pass_on());
}

void ClientSession::send_listing() {
    v1::ServerMessage message;
    if (entry_ != Entry::Returning) realm_->rooms.directory().list(*message.mutable_listing());
    realm_->online.list(*message.mutable_listing());
    send(message);
    finish_request(std::nullopt);
}

void ClientSession::send_leaderboard(const v1::GetLeaderboard& request) {
    realm_->store.read<v1::ServerMessage>(
        Reading::Rankings,
        [player = player_.id, request, rules = realm_->content.rules.at(request.mode()),
         now = realm_->clock.unix_time()](SQLite::Database& db) {
            const std::string today = utc_day(now);
            v1::ServerMessage message;
            v1::Leaderboard& board = *message.mutable_leaderboard() = load_leaderboard(db, player, request, today);
            if (request.board() != "daily") return message;
            board.set_daily_terms(rules->daily_terms(daily_seed(db, request.mode(), today)));
            const auto left = floor<std::chrono::days>(now) + std::chrono::days{1} - now;
            board.set_seconds_left(static_cast<std::uint32_t>(ceil<std::chrono::seconds>(left).count()));
            return message;
        },
        pass_on());
}

void ClientSession::send_history() {
    realm_->store.read<v1::ServerMessage>(
        Reading::Rankings,
        [player = player_.id](SQLite::Database& db) {
            v1::ServerMessage message;
            *message.mutable_history() = load_history(db, player);
            return message;
        },
        pass_on());
}

void ClientSession::ask_mode(const v1::ProfileRequest& request) {
    update_profile([player = *lease_, rules = realm_->content.rules.at(request.mode()),
                    request](SQLite::Database& db) -> OrRejection<Payments> {
        const auto decision = rules->decide(load_profile(db, player), request.payload());
        if (const Verdict rejection = rejection_in(decision)) return *rejection;
        return apply_change(db, player, request.mode(), std::nullopt, std::get<v1::ProfileChange>(decision));
    });
}

void ClientSession::send_media_part(const v1::FetchMedia& request) {
    std::string_view zip;
    std::size_t all_bytes = 0;
    for (const GameContent::Media& media : realm_->content.media) {
        if (media.summary.hash() == request.hash()) zip = media.zip;
        all_bytes += media.zip.size();
    }
    if (request.offset() >= zip.size()) {
        return finish_request(reject(v1::Rejection::UNKNOWN_MEDIA, "this server has no such words and pictures"));
    }
    const std::string_view part = zip.substr(request.offset(), limits::kMediaPartBytes);
    if (media_bytes_sent_ + part.size() > limits::kFetchesOfAllMedia * all_bytes) {
        return finish_request(reject(v1::Rejection::TOO_MANY_REQUESTS, "all of it has been sent more than once"));
    }
    media_bytes_sent_ += part.size();
    v1::ServerMessage message;
    message.set_media_part(part.data(), part.size());
    send(message);
    finish_request(std::nullopt);
}

}  // namespace leyline::server
