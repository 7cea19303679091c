#pragma once

#include "shared/modes/tanabata/bots/style.hpp"

namespace leyline::tanabata {

// Where most towers should stand: the centre of a generated board, and otherwise the richest ore near the routes.
[[nodiscard]] Hex stronghold_of(const Board& board);

// The hexes to wall, in the order of building.
//
// A wall across the map leaves one gate near the centre, which most legs of the route must then use. Half rings or
// straight lanes on both sides of it, open at alternate ends, make the way to that gate a long zigzag. On a drawn
// board, one of its blueprints or straight walls from edge to edge are taken instead if they do better. A short maze
// is the map's shortest blueprint, or without one the beginning of any other design.
[[nodiscard]] std::vector<Hex> design_maze(const Board& board, const Style& style, Hex stronghold);

// Those that the map ships, the shortest first.
[[nodiscard]] std::vector<std::vector<Hex>> blueprints_of(const pb::Map& map);

// Where enemies could walk if the first `count` unbuilt hexes of the design were built.
[[nodiscard]] Grid<bool> with_walls(Grid<bool> open, std::span<const Hex> design, std::size_t count = SIZE_MAX);

}  // namespace leyline::tanabata
