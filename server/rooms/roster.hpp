#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "server/rooms/outbox.hpp"
#include "server/store/ids.hpp"

namespace leyline::server {

// Who belongs to a party, present or not. It passes from each of the party's rooms to the next.
struct Roster {
    struct Entry {
        PlayerId player;
        std::string name;
        std::optional<std::chrono::milliseconds> held_until;  // Unix time; set while the player is away
        std::vector<Frame> missed_chat;
    };

    [[nodiscard]] Entry* find(const PlayerId& player);

    // Adds a newcomer, or ends the wait for a member. Returns what was said while they were away.
    std::vector<Frame> welcome(const PlayerId& player, const std::string& name);

    // A seat that is held already is not held any longer for it.
    void hold(const PlayerId& player, std::chrono::milliseconds now);
    void keep_for_absent(const Frame& chat_line);
    void make_leader(const PlayerId& player);

    // These return whether anybody went.
    bool remove(const PlayerId& player);
    bool remove_lapsed(std::chrono::milliseconds now);

    std::string code;  // empty if nobody else can come in
    std::string first_code;
    std::uint32_t seats = 1;
    std::vector<Entry> entries;  // the first leads
};

}  // namespace leyline::server
