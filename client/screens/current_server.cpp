#include "client/screens/current_server.hpp"

#include <utility>

#include "client/net/connection.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

// An account as the session that is signed in to it has it.
void describe_account(RememberedAccount& account, const Session& session) {
    account.title = printable(session.welcome().name());
    account.player_id = session.profile().player_id();
    account.name = printable(session.profile().name());
    account.guest = session.profile().guest();
    prefer_token(account, session.token());
}

Endpoint endpoint_of(const wire::Invite& invite) {
    return {.address = invite.address, .object_to = [wanted = invite.fingerprint](const ServerCertificate& shown) {
                return std::string{shown.fingerprint == wanted ? "" : "its certificate is not the invite's"};
            }};
}

}  // namespace

CurrentServer::CurrentServer(std::function<SoloAccess()> open_solo, KnownServers known_servers, ReplayFolder replays)
    : open_solo_(std::move(open_solo)), known_servers_(std::move(known_servers)), replays_(std::move(replays)) {}

Session::OnReply CurrentServer::note_answer() {
    return [this](const Verdict& verdict) { move_->answer.emplace(verdict); };
}

void CurrentServer::connect(Endpoint endpoint) {
    endpoint.object_to = [this, judge = endpoint.object_to](const ServerCertificate& shown) {
        move_->identity.certificate = last_certificate_ = shown;
        return judge(shown);
    };
    move_->session = std::make_unique<Session>(network_, std::move(endpoint));
    move_->session->on_match_joined(on_match_joined_);
    move_->session->record_to(std::bind_front(&ReplayFolder::file_for, &replays_));
}

void CurrentServer::follow_own_packs(Session::OnReply on_reply) {
    if (!entered() || remote_) return on_reply(std::nullopt);
    // Starting the server anew would drop what it has not been able to write.
    if (!session_->storage_failure().empty()) {
        move_.emplace(Move{.on_reply = std::move(on_reply)});
        move_->answer.emplace(reject(v1::Rejection::STORAGE_FAILED, session_->storage_failure()));
        return;
    }
    go_solo(std::move(on_reply));
}

void CurrentServer::go_solo(Session::OnReply on_reply) {
    move_.emplace(Move{.on_reply = std::move(on_reply)});
    try {
        const SoloAccess access = open_solo_();
        connect(access.endpoint);
        move_->session->sign_in_with_token(access.token, note_answer());
    } catch (const std::runtime_error& error) {
        move_->answer.emplace(local_failure("cannot_play_alone", error.what()));
    }
}

void CurrentServer::join(const RemoteServer& server, SignInAs who, Session::OnReply on_reply) {
    begin_joining(server, std::move(who), server.invite.has_value(), std::move(on_reply));
}

void CurrentServer::begin_joining(const RemoteServer& server, SignInAs who, bool checks_invite,
                                  Session::OnReply on_reply) {
    move_.emplace(
        Move{.remote = server, .on_reply = std::move(on_reply), .who = std::move(who), .checks_invite = checks_invite});
    move_->identity.place = {server.address, server.server_name};
    try {
        connect(checks_invite && server.invite ? endpoint_of(*server.invite) : known_servers_.endpoint(server));
        if (server.invite) move_->session->set_invite(server.invite->code);
        move_->session->set_server_password(server.password);
        // Named now, a damaged file is not taken for a fault of the connection.
        std::ignore = known_servers_.accounts();
    } catch (const std::runtime_error& error) {
        move_->session.reset();
        move_->answer.emplace(local_failure("known_servers_failed", error.what()));
    }
}

void CurrentServer::reconnect(Session::OnReply on_reply) {
    if (!remote_) return go_solo(std::move(on_reply));
    // A dedicated server may renew its certificate, and is known by its key from the first sign-in on.
    begin_joining(*remote_, *account_, visit_ && remote_->invite, std::move(on_reply));
}

void CurrentServer::sign_in_once_welcomed() {
    if (!move_ || !move_->who || move_->answer) return;
    const Session& session = *move_->session;
    if (session.state() == Session::State::Closed) move_->answer.emplace(session.failure());
    if (session.state() == Session::State::Connecting || move_->answer) return;
    move_->identity.realm = session.welcome().realm_id();
    try {
        sign_in(*std::exchange(move_->who, std::nullopt));
    } catch (const std::runtime_error& error) {
        move_->answer.emplace(local_failure("known_servers_failed", error.what()));
    }
}

void CurrentServer::sign_in(const SignInAs& who) {
    Session& session = *move_->session;
    std::vector<RememberedAccount> issued = known_servers_.meet(move_->identity);
    if (begin_visiting(who, issued)) return;
    std::erase_if(issued, [](const RememberedAccount& account) { return account.visitor; });
    if (const auto* typed = std::get_if<NameAndPassword>(&who))
        return session.sign_in_with_password(typed->name, typed->password, typed->create, note_answer());
    if (const auto* chosen = std::get_if<RememberedAccount>(&who)) move_->account = *chosen;
    if (std::holds_alternative<UsualAccount>(who) && !issued.empty()) move_->account = issued.front();

    if (!move_->account) return session.sign_in_as_guest(note_answer());
    if (was_issued_by(*move_->account, move_->identity)) return try_token(0);
    move_->answer.emplace(local_failure("not_the_issuer", "the account is from another server"));
}

void CurrentServer::try_token(std::size_t index) {
    move_->session->sign_in_with_token(move_->account->tokens[index], [this, index](const Verdict& verdict) {
        const bool unknown = verdict && verdict->reason() == v1::Rejection::INVALID_TOKEN;
        if (unknown && index + 1 < move_->account->tokens.size()) return try_token(index + 1);
        move_->answer.emplace(verdict);
    });
}

Verdict CurrentServer::finish(Move& move) {
    if (const Verdict& failure = *move.answer) {
        const bool impostor = move.checks_invite && failure->name().starts_with("certificate_");
        return impostor ? local_failure("invite_certificate", failure->detail()) : *failure;
    }
    const bool token_is_new = move.remote && !move.account;
    try {
        if (token_is_new) {
            move.account = new_account(move.identity, move.session->token());
            move.account->visitor = move.visiting;
            describe_account(*move.account, *move.session);
            move.account = known_servers_.remember(*move.account, move.identity);
        }
    } catch (const std::runtime_error& error) {
        // Going on would give a guest progress that they could never reach again.
        return local_failure("known_servers_failed", error.what());
    }
    enter(move);
    ++sessions_entered_;
    remote_ = move.remote;
    identity_ = move.identity;
    account_ = move.account;
    loss_told_ = false;
    if (account_ && !token_is_new) refresh_account();
    return std::nullopt;
}

void CurrentServer::follow_profile() {
    if (!account_) return;
    const v1::Profile& profile = session_->profile();
    const bool renamed = profile.guest() != account_->guest || printable(profile.name()) != account_->name;
    if (renamed || session_->token() != account_->tokens.front()) refresh_account();
}

void CurrentServer::refresh_account() {
    account_->realm = identity_.realm;
    note_issuer(*account_, identity_);
    describe_account(*account_, *session_);
    try {
        known_servers_.refresh(*account_, identity_);
    } catch (const std::runtime_error&) {
        return;  // the token is on disk already, so a full disk need not keep the player out
    }
}

void CurrentServer::poll(std::chrono::milliseconds longest_wait) {
    if (longest_wait.count() > 0) network_.run_for(longest_wait);
    network_.poll();
    follow_profile();
    keep_visit();
    sign_in_once_welcomed();
    if (move_ && move_->awaits_home) bring_profile_once_home(*move_);
    if (!move_ || !move_->answer) return;
    Move move = *std::exchange(move_, std::nullopt);
    move.on_reply(finish(move));
}

bool CurrentServer::take_loss() {
    // Signing in again to the same account closes the old session, which is no loss.
    if (!entered() || moving() || session_->state() != Session::State::Closed) return false;
    return !std::exchange(loss_told_, true);
}

}  // namespace leyline::client
