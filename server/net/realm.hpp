#pragma once

#include "server/accounts/accounts.hpp"
#include "server/accounts/presence.hpp"
#include "server/net/account_tasks.hpp"
#include "server/net/online.hpp"
#include "server/net/stop_countdown.hpp"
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
    StopCountdown stop;
    AccountTasks account_tasks;
    AddressQuota password_changes{std::chrono::hours{1}};
    AddressQuota exports{std::chrono::hours{1}};
    AddressQuota sanctions{std::chrono::hours{1}};
};

}  // namespace leyline::server
