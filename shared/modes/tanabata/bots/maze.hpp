#pragma once

#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata {

// Where most towers should stand: the centre of a generated board, and otherwise the richest ore near the routes.
[[nodiscard]] Hex stronghold_of(const Board& board);

// The hexes to wall, in the order of building.
//
// A wall across the map leaves one gate near the centre, which most legs of the route must then use. Half rings on
// both sides of it, open at alternate ends, make the way to that gate a long zigzag. On a drawn board, straight
// walls from edge to edge are taken instead if they do better.
[[nodiscard]] std::vector<Hex> design_maze(const Board& board);

// Where enemies could walk if the first `count` unbuilt hexes of the design were built.
[[nodiscard]] Grid<bool> with_walls(Grid<bool> open, std::span<const Hex> design, std::size_t count = SIZE_MAX);

}  // namespace leyline::tanabata
