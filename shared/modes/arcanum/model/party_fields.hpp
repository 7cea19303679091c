#pragma once

#include "shared/match/party.hpp"
#include "shared/modes/arcanum/model/board.hpp"

// The Party, to and from the fields in which snapshots and saves hold it.
namespace leyline::arcanum {

[[nodiscard]] Presence presence_of(const Party& party, Seat seat);

// `seats` has one entry for each seat taken.
[[nodiscard]] Party party_of(const Board& board, std::span<const Presence> seats,
                             std::optional<std::chrono::milliseconds> pause_began = {});

template <typename Players>
[[nodiscard]] std::vector<Presence> presences_of(const Players& players) {
    std::vector<Presence> seats;
    seats.reserve(players.size());
    for (const auto& player : players) seats.push_back(player.presence);
    return seats;
}

}  // namespace leyline::arcanum
