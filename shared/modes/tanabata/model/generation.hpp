#pragma once

#include "shared/core/random.hpp"
#include "shared/modes/tanabata/model/board.hpp"

// Boards that are made from a seed (T4-T8).
namespace leyline::tanabata {

// Lays the terrain, walls, ore and routes of the board's map. False if the content leaves no room for them.
[[nodiscard]] bool generate_board(Board& board, Seed seed);

// The board that a match on this map would have, as a start for drawing one. Ore is rounded to the nearest letter.
// Empty if the content leaves no room for it.
[[nodiscard]] std::optional<pb::Layout> layout_from_seed(std::shared_ptr<const Catalog> catalog, const pb::Map& map,
                                                         Seed seed);

}  // namespace leyline::tanabata
