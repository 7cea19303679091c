#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "client/net/known_servers.hpp"
#include "client/net/replay_folder.hpp"
#include "client/net/session.hpp"
#include "client/net/visit.hpp"
#include "shared/wire/invite.hpp"

namespace leyline::client {

struct SoloAccess {
    Endpoint endpoint;
    std::string token;
};

struct RemoteServer : ServerPlace {
    std::string password;                // the server's own, if it has one
    std::optional<wire::Invite> invite;  // its certificate is then the only one accepted
};

// The account that was last used on whichever server answers, or else a new guest. At a friend's, this and a new guest
// both come as a visitor, with the player's own profile.
struct UsualAccount {};

struct NewGuest {};

struct NameAndPassword {
    std::string name;
    std::string password;
    bool create = false;
};

using SignInAs = std::variant<UsualAccount, NewGuest, RememberedAccount, NameAndPassword>;

// The server that the player is on, and the move to another. The old session stays until the new one has signed in.
class CurrentServer {
public:
    // `open_solo` starts the player's own server unless it is running, and throws std::runtime_error if it cannot.
    CurrentServer(std::function<SoloAccess()> open_solo, KnownServers known_servers, ReplayFolder replays);

    // Each of these replaces any move that is under way, and answers from a later poll.
    void go_solo(Session::OnReply on_reply);
    // Fails as "not_the_issuer" if a remembered account is from another server than the one that answers.
    void join(const RemoteServer& server, SignInAs who, Session::OnReply on_reply);
    // Signs in there, and leaves the lobby to the caller. Also fails as "invite_certificate" and "own_invite".
    void visit(const wire::Invite& invite, Session::OnReply on_reply);
    // Starts the player's own server anew under their present packs, if they are on it.
    void follow_own_packs(Session::OnReply on_reply);
    void reconnect(Session::OnReply on_reply);

    void cancel_move() { move_.reset(); }
    [[nodiscard]] bool moving() const { return move_.has_value(); }

    void poll(std::chrono::milliseconds longest_wait = {});

    // False until the first move has succeeded.
    [[nodiscard]] bool entered() const { return session_ != nullptr; }
    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] std::size_t sessions_entered() const { return sessions_entered_; }

    // For every session from now on: see Session::on_match_joined.
    void on_match_joined(std::function<void(const v1::MatchJoined&)> listener) {
        on_match_joined_ = std::move(listener);
    }

    // Empty when playing alone.
    [[nodiscard]] const std::optional<RemoteServer>& remote() const { return remote_; }

    // The invite by which the player came to this server, with the code of the party that they were last in.
    [[nodiscard]] std::optional<wire::Invite> visited() const { return remote_ ? remote_->invite : std::nullopt; }

    // Null unless the player is at a friend's with their own profile.
    [[nodiscard]] Visit* visiting() const { return visit_.get(); }

    // Of the present server's certificate, for friends to compare.
    [[nodiscard]] const std::string& fingerprint() const { return identity_.certificate.fingerprint; }

    // What the server of the last move showed, whether or not it was accepted.
    [[nodiscard]] const ServerCertificate& last_certificate() const { return last_certificate_; }

    [[nodiscard]] const KnownServers& known_servers() const { return known_servers_; }

    // Every match is recorded there.
    [[nodiscard]] const ReplayFolder& replays() const { return replays_; }

    // True once for each session that has closed.
    [[nodiscard]] bool take_loss();

private:
    struct Move {
        std::optional<RemoteServer> remote;
        Session::OnReply on_reply;
        std::optional<SignInAs> who;  // until the server has said which realm it is
        std::unique_ptr<Session> session;
        ServerIdentity identity;
        std::optional<RememberedAccount> account;  // whose tokens are being tried
        std::optional<Verdict> answer;
        bool checks_invite = false;  // for the certificate
        bool visiting = false;
        bool awaits_home = false;  // for the profile to bring
    };

    void connect(Endpoint endpoint);
    void begin_joining(const RemoteServer& server, SignInAs who, bool checks_invite, Session::OnReply on_reply);
    void sign_in_once_welcomed();
    void sign_in(const SignInAs& who);
    void try_token(std::size_t index);
    [[nodiscard]] Session::OnReply note_answer();
    [[nodiscard]] Verdict finish(Move& move);
    void follow_profile();
    void refresh_account();

    // current_server_visits.cpp
    [[nodiscard]] bool begin_visiting(const SignInAs& who, const std::vector<RememberedAccount>& issued);
    void open_home();
    void bring_profile_once_home(Move& move);
    void sign_in_as_visitor(Move& move);
    void enter(Move& move);
    void keep_visit();

    std::function<SoloAccess()> open_solo_;
    KnownServers known_servers_;
    ReplayFolder replays_;
    ServerIdentity identity_;
    ServerCertificate last_certificate_;
    std::optional<RememberedAccount> account_;  // on a remote server
    Network network_;
    std::shared_ptr<Session> session_;
    std::shared_ptr<Session> home_;  // with the player's own server: the same when alone, and a second on a visit
    Clock::time_point home_opened_at_;
    std::unique_ptr<Visit> visit_;
    std::size_t sessions_entered_ = 0;
    std::function<void(const v1::MatchJoined&)> on_match_joined_;
    std::optional<RemoteServer> remote_;
    std::optional<Move> move_;
    bool loss_told_ = false;
};

}  // namespace leyline::client
