#pragma once

#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata {

// Where ground enemies may walk.
[[nodiscard]] Grid<bool> open_hexes(const Board& board);

// These are empty if some waypoint cannot be reached.
[[nodiscard]] std::optional<Route> find_ground_route(const Grid<bool>& open, std::span<const Hex> waypoints);
[[nodiscard]] std::optional<Route> route_with_tower(const Board& board, Hex hex);

[[nodiscard]] Route route_without_tower(const Board& board, Hex hex);

// Quicker than route_with_tower.
[[nodiscard]] bool would_seal(const Board& board, Hex hex);

[[nodiscard]] Route find_air_route(std::span<const Hex> waypoints, bool cross_centre = true);

[[nodiscard]] Route route_through(std::vector<Hex> hexes, std::vector<int> stops);

}  // namespace leyline::tanabata
