#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/net/known_servers.hpp"
#include "client/net/replay_shelf.hpp"
#include "client/net/session.hpp"

namespace leyline::client {

struct SoloAccess {
    Endpoint endpoint;
    std::string token;
    std::vector<std::string> open_at;  // where friends can reach it; empty unless hosting
};

struct RemoteServer {
    wire::Address address;
    std::string server_name;
    std::string password;  // the server's own, if it has one
};

struct NameAndPassword {
    std::string name;
    std::string password;
    bool create = false;
};

// The server that the player is on, and the move to another. The old session stays until the new one has signed in.
class Realm {
public:
    // `open_solo` starts the player's own server unless it is running, and throws std::runtime_error if it cannot.
    Realm(std::function<SoloAccess(bool hosting)> open_solo, KnownServers known_servers, ReplayShelf replays);

    // Each of these replaces any move that is under way, and answers from a later poll.
    void go_solo(Session::OnReply on_reply);
    // Without an account: as whoever is remembered for that server, or else as a new guest.
    void join(const RemoteServer& server, const std::optional<NameAndPassword>& account, Session::OnReply on_reply);
    // Opens the player's own server to the network, or closes it again, and goes there.
    void set_hosting(bool hosting, Session::OnReply on_reply);
    void reconnect(Session::OnReply on_reply);

    void cancel_move() { move_.reset(); }
    [[nodiscard]] bool moving() const { return move_.has_value(); }

    void poll(std::chrono::milliseconds longest_wait = {});

    // False until the first move has succeeded.
    [[nodiscard]] bool entered() const { return session_ != nullptr; }
    [[nodiscard]] Session& session() const { return *session_; }

    // Empty when playing alone.
    [[nodiscard]] const std::optional<RemoteServer>& remote() const { return remote_; }

    [[nodiscard]] const std::vector<std::string>& hosting_at() const { return hosting_at_; }

    // Of the present server's certificate, for friends to compare.
    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

    // Every match is recorded there.
    [[nodiscard]] const ReplayShelf& replays() const { return replays_; }

    // Where the player has an account, the latest first.
    [[nodiscard]] std::vector<RemoteServer> remembered_servers() const;

    // True once for each session that has closed.
    [[nodiscard]] bool take_loss();

    [[nodiscard]] bool remembers_account(const RemoteServer& server) const;

    // Drops the pinned certificate and the remembered account. Throws std::runtime_error if the file cannot be written.
    void forget(const RemoteServer& server);

private:
    struct Move {
        std::optional<RemoteServer> remote;
        Session::OnReply on_reply;
        std::unique_ptr<Session> session;
        std::optional<Verdict> answer;
        std::string fingerprint;
    };

    void move_to(const RemoteServer& server, Session::OnReply on_reply, const std::function<void(Session&)>& sign_in);
    [[nodiscard]] Endpoint endpoint_of(const RemoteServer& server) const;
    void connect(Endpoint endpoint);
    [[nodiscard]] Session::OnReply note_answer();
    [[nodiscard]] Verdict finish(Move& move);

    std::function<SoloAccess(bool)> open_solo_;
    KnownServers known_servers_;
    ReplayShelf replays_;
    bool hosting_ = false;
    std::vector<std::string> hosting_at_;
    std::string fingerprint_;
    Network network_;
    std::unique_ptr<Session> session_;
    std::optional<RemoteServer> remote_;
    std::optional<Move> move_;
    bool loss_told_ = false;
};

}  // namespace leyline::client
