#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// Good hexes for a lesson to point at. Each is empty if there is none.
namespace leyline::tanabata::front {

// Within a tower's reach of the route and, where it can be, linked to a miner or beside a tower that waits for one.
[[nodiscard]] std::optional<Hex> place_for_miner(const Board& board);

// Powered or, while there is no miner, next to where one should go.
[[nodiscard]] std::optional<Hex> place_for_gem(const Board& board);

// Lengthens the route the most without leading it away from the oldest gem.
[[nodiscard]] std::optional<Hex> place_for_detour(const Board& board);

// The next hex of the map's first blueprint that the next placement may take.
[[nodiscard]] std::optional<Hex> place_on_blueprint(const Board& board);

// An unmarked new tower that would have power and targets.
[[nodiscard]] std::optional<Hex> tower_to_keep(const Board& board);

}  // namespace leyline::tanabata::front
