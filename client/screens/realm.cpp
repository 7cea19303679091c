#include "client/screens/realm.hpp"

#include <utility>

#include "client/net/connection.hpp"

namespace leyline::client {

Realm::Realm(std::function<SoloAccess(bool hosting)> open_solo, KnownServers known_servers, ReplayShelf replays)
    : open_solo_(std::move(open_solo)), known_servers_(std::move(known_servers)), replays_(std::move(replays)) {}

Endpoint Realm::endpoint_of(const RemoteServer& server) const {
    return known_servers_.endpoint(server.address, server.server_name);
}

Session::OnReply Realm::note_answer() {
    return [this](const Verdict& verdict) { move_->answer.emplace(verdict); };
}

void Realm::connect(Endpoint endpoint) {
    endpoint.object_to = [this, judge = endpoint.object_to](const ServerCertificate& shown) {
        move_->fingerprint = shown.fingerprint;
        return judge(shown);
    };
    move_->session = std::make_unique<Session>(network_, std::move(endpoint));
    move_->session->record_to([this](std::string_view mode) { return replays_.make_room_for(mode); });
}

void Realm::set_hosting(bool hosting, Session::OnReply on_reply) {
    hosting_ = hosting;
    go_solo(std::move(on_reply));
}

void Realm::go_solo(Session::OnReply on_reply) {
    move_.emplace(Move{.on_reply = std::move(on_reply)});
    try {
        const SoloAccess access = open_solo_(hosting_);
        hosting_at_ = access.open_at;
        connect(access.endpoint);
        move_->session->sign_in_with_token(access.token, note_answer());
    } catch (const std::runtime_error& error) {
        hosting_ = false;
        hosting_at_.clear();
        move_->answer.emplace(local_failure("cannot_play_alone", error.what()));
    }
}

void Realm::move_to(const RemoteServer& server, Session::OnReply on_reply,
                    const std::function<void(Session&)>& sign_in) {
    move_.emplace(Move{.remote = server, .on_reply = std::move(on_reply)});
    try {
        connect(endpoint_of(server));
        move_->session->set_server_password(server.password);
        sign_in(*move_->session);
    } catch (const std::runtime_error& error) {
        move_->session.reset();
        move_->answer.emplace(local_failure("known_servers_failed", error.what()));
    }
}

void Realm::join(const RemoteServer& server, const std::optional<NameAndPassword>& account, Session::OnReply on_reply) {
    move_to(server, std::move(on_reply), [&](Session& session) {
        const std::string token = known_servers_.token(endpoint_of(server));
        if (account) {
            session.sign_in_with_password(account->name, account->password, account->create, note_answer());
        } else if (token.empty()) {
            session.sign_in_as_guest(note_answer());
        } else {
            session.sign_in_with_token(token, note_answer());
        }
    });
}

void Realm::reconnect(Session::OnReply on_reply) {
    if (!remote_) {
        go_solo(std::move(on_reply));
        return;
    }
    // The session's own token, since another client may have changed the remembered one.
    move_to(*remote_, std::move(on_reply),
            [&](Session& session) { session.sign_in_with_token(session_->token(), note_answer()); });
}

Verdict Realm::finish(Move& move) {
    const Verdict& verdict = *move.answer;
    const bool token_is_dead = verdict && verdict->reason() == v1::Rejection::INVALID_TOKEN;
    try {
        if (move.remote && (!verdict || token_is_dead)) {
            known_servers_.keep_token(endpoint_of(*move.remote), verdict ? "" : move.session->token());
        }
    } catch (const std::runtime_error& error) {
        // Going on would give a guest progress that they could never reach again.
        return local_failure("known_servers_failed", error.what());
    }
    if (verdict) return verdict;
    session_ = std::move(move.session);
    remote_ = move.remote;
    fingerprint_ = move.fingerprint;
    loss_told_ = false;
    return std::nullopt;
}

void Realm::poll(std::chrono::milliseconds longest_wait) {
    if (longest_wait.count() > 0) network_.run_for(longest_wait);
    network_.poll();
    if (!move_ || !move_->answer) return;
    Move move = *std::exchange(move_, std::nullopt);
    move.on_reply(finish(move));
}

bool Realm::take_loss() {
    // Signing in again to the same account closes the old session, which is no loss.
    if (!entered() || moving() || session_->state() != Session::State::Closed) return false;
    return !std::exchange(loss_told_, true);
}

bool Realm::remembers_account(const RemoteServer& server) const {
    try {
        return !known_servers_.token(endpoint_of(server)).empty();
    } catch (const std::runtime_error&) {
        return false;  // joining will name the cause
    }
}

std::vector<RemoteServer> Realm::remembered_servers() const {
    std::vector<RemoteServer> servers;
    try {
        for (const Endpoint& known : known_servers_.with_tokens())
            servers.push_back({known.address, known.server_name});
    } catch (const std::exception&) {
        servers.clear();  // joining will name the cause
    }
    return servers;
}

void Realm::forget(const RemoteServer& server) { known_servers_.forget(endpoint_of(server)); }

}  // namespace leyline::client
