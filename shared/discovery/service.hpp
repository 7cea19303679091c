#pragma once

#include <map>
#include <optional>
#include <vector>

#include "shared/discovery/dns.hpp"
#include "shared/discovery/game.hpp"

// A game as the DNS-SD service _leyline._tcp (RFC 6763). Nothing here touches a socket.
namespace leyline::discovery {

[[nodiscard]] dns::Message query_for_games();

// All the records of a game at this IPv4 address. `id` is a label that no other game has.
[[nodiscard]] dns::Message announcement_of(const Game& game, const std::string& id, std::uint32_t address);

// Tells every cache to drop what was announced.
[[nodiscard]] dns::Message withdrawal_of(dns::Message announcement);

// Whether it is a query for one of those records, from somebody who does not have it yet.
[[nodiscard]] bool asks_for(const dns::Message& query, const dns::Message& announcement);

// For a plain DNS client, which is answered alone (RFC 6762, section 6.7).
[[nodiscard]] dns::Message direct_answer(const dns::Message& query, dns::Message announcement);

// What has been heard of lately. A game is taken to be at the address that told of it.
class HeardGames {
public:
    static constexpr std::size_t kMost = 64;
    static constexpr std::chrono::seconds kLongestSilence{20};

    void hear(const dns::Message& message, const std::string& sender, Time now);

    // By name. The names are printable.
    [[nodiscard]] std::vector<Game> games(Time now) const;

private:
    struct Entry {
        std::uint16_t port = 0;
        std::vector<std::string> texts;
        Time until;
    };

    [[nodiscard]] static std::optional<Game> game_of(const std::string& sender, const Entry& entry);

    std::map<std::pair<dns::Name, std::string>, Entry> entries_;  // by instance and sender
};

}  // namespace leyline::discovery
