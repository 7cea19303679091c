#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "shared/wire/invite.hpp"

namespace leyline::discovery {

using Time = std::chrono::steady_clock::time_point;

// A player's party or a dedicated server, as the local network is told of it.
struct Game {
    std::string name;
    std::uint32_t players = 0;
    wire::Invite invite;  // a dedicated server's has no code

    friend bool operator==(const Game&, const Game&) = default;
};

}  // namespace leyline::discovery
