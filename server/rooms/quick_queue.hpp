#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "leyline/v1/match.pb.h"
#include "server/store/ids.hpp"

namespace leyline::server {

// Sends those who ask for the same kind of quick match to the same lobby. Any thread may call it.
class QuickQueue {
public:
    // From the opening of such a lobby until bots take its empty seats.
    static constexpr std::chrono::seconds kWait{15};

    [[nodiscard]] RunId lobby_for(const v1::MatchOptions& options, std::uint32_t seats, std::chrono::milliseconds now);

private:
    struct Lobby {
        RunId id;
        std::uint32_t sent = 0;
        std::chrono::milliseconds opened_at{};
    };

    std::mutex mutex_;
    std::map<std::tuple<std::string, int, std::uint32_t>, Lobby> lobbies_;  // by mode, kind and size
};

}  // namespace leyline::server
