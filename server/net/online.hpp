#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "leyline/v1/session.pb.h"
#include "server/config/subnet.hpp"
#include "server/store/ids.hpp"

namespace leyline::server {

class ClientSession;

struct OnlinePlayer {
    PlayerId id;
    std::string name;
    std::string peer;  // HOST:PORT
    IpAddress address;
    std::string mode;  // empty outside a room
    std::chrono::milliseconds round_trip{};
};

// Who is signed in. Any thread may call it.
class Online {
public:
    void update(const std::shared_ptr<ClientSession>& session, const OnlinePlayer& player);

    // Called before the session gives up its lease, so it cannot remove a successor.
    void remove(const PlayerId& player);

    [[nodiscard]] std::vector<OnlinePlayer> players() const;
    void list(v1::Listing& listing) const;

    // Returns false if the player is not online.
    bool send_away(const PlayerId& player, const v1::Rejection& why);
    void tell(const PlayerId& player, const v1::ServerMessage& message);
    void rename(const PlayerId& player, const std::string& name);
    void tell_everybody(const v1::ServerMessage& message);

private:
    struct Entry {
        std::weak_ptr<ClientSession> session;
        OnlinePlayer player;
    };

    [[nodiscard]] std::shared_ptr<ClientSession> session_of(const PlayerId& player) const;

    mutable std::mutex mutex_;
    std::map<PlayerId, Entry> entries_;
};

}  // namespace leyline::server
