#pragma once

#include "server/accounts/accounts.hpp"
#include "server/accounts/presence.hpp"
#include "server/net/online.hpp"
#include "server/rooms/rooms.hpp"
#include "shared/modes/game_content.hpp"

namespace leyline::server {

// Everything that connections share.
struct Realm {
    std::string id;
    bool testing = false;
    const LiveOptions& options;
    const GameContent& content;
    const GameClock& clock;
    Store& store;
    Accounts& accounts;
    Presence& presence;
    Rooms& rooms;
    Online online;
    AddressQuota wrong_codes{std::chrono::minutes{1}};
};

}  // namespace leyline::server
