#include "server/rooms/quick_queue.hpp"

namespace leyline::server {

RunId QuickQueue::lobby_for(const v1::MatchOptions& options, std::uint32_t seats, std::chrono::milliseconds now) {
    // Nobody is sent to a lobby that may have begun by the time that they get there.
    constexpr std::chrono::seconds kOpenFor = kWait - std::chrono::seconds{2};
    const std::lock_guard lock{mutex_};
    Lobby& lobby = lobbies_[{options.mode(), options.versus().kind(), seats}];
    if (lobby.sent == 0 || lobby.sent == seats || abs(now - lobby.opened_at) >= kOpenFor)
        lobby = {.id = {new_uuid()}, .opened_at = now};
    ++lobby.sent;
    return lobby.id;
}

}  // namespace leyline::server
