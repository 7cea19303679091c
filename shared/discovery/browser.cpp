#include "shared/discovery/browser.hpp"

#include <algorithm>

#include "shared/discovery/multicast_socket.hpp"
#include "shared/discovery/service.hpp"

namespace leyline::discovery {
namespace {

// Two queries fit into the silence after which a game is dropped, so one may be lost.
constexpr std::chrono::seconds kLongestBetweenQueries{8};
static_assert(2 * kLongestBetweenQueries < HeardGames::kLongestSilence);

}  // namespace

struct Browser::State {
    MulticastSocket socket;
    HeardGames heard;
    std::chrono::seconds between_queries{1};
    Time next_query_at;
};

Browser::Browser() : state_(std::make_unique<State>()) {}
Browser::~Browser() = default;

std::vector<Game> Browser::poll(Time now) {
    State& state = *state_;
    if (state.socket.follow_interfaces(now) || now >= state.next_query_at) {
        for (const auto& by : state.socket.interfaces()) state.socket.send_to_all(query_for_games(), by);
        state.next_query_at = now + state.between_queries;
        state.between_queries = std::min(2 * state.between_queries, kLongestBetweenQueries);
    }
    for (const MulticastSocket::Received& received : state.socket.receive()) {
        if (received.sender.port() == MulticastSocket::kPort)
            state.heard.hear(received.message, received.sender.address().to_string(), now);
    }
    return state.heard.games(now);
}

}  // namespace leyline::discovery
