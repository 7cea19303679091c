#include "shared/modes/tanabata/model/routes.hpp"

#include "shared/core/hex_path.hpp"

namespace leyline::tanabata {
namespace {

bool among_two_farthest(std::span<const Hex> checkpoints, std::size_t which, Hex from) {
    const int own = steps_between(checkpoints[which], from);
    int ahead = 0;
    for (std::size_t other = 0; other < checkpoints.size(); ++other) {
        const int steps = steps_between(checkpoints[other], from);
        ahead += static_cast<int>(steps > own || (steps == own && other < which));
    }
    return ahead < 2;
}

// Leg 0 starts at Entry.
bool flies_over_centre(std::span<const Hex> waypoints, std::size_t leg) {
    const auto checkpoints = waypoints.subspan(1, waypoints.size() - 2);
    const auto length = [waypoints](std::size_t which) {
        return steps_between(waypoints[which], waypoints[which + 1]);
    };
    if (checkpoints.empty()) return false;
    if (leg == 0) return among_two_farthest(checkpoints, 0, waypoints.front());
    if (leg == checkpoints.size()) return among_two_farthest(checkpoints, leg - 1, waypoints.back());
    return leg + 1 < checkpoints.size() && length(leg) > length(leg + 1);
}

}  // namespace

Grid<bool> open_hexes(const Board& board) {
    Grid<bool> open;
    for (int i = 0; i < Grid<bool>::kSize; ++i) {
        const Terrain terrain = board.setting.terrain.cells[i];
        open.cells[i] = terrain != Terrain::Void && terrain != Terrain::Rock && board.occupants.cells[i] == 0;
    }
    return open;
}

std::optional<Route> find_ground_route(const Grid<bool>& open, std::span<const Hex> waypoints) {
    std::vector<Hex> hexes{waypoints.front()};
    std::vector<int> stops;
    for (const Hex goal : waypoints.subspan(1)) {
        if (!append_hex_path(open, hexes.back(), goal, hexes)) return std::nullopt;
        stops.push_back(static_cast<int>(hexes.size()) - 1);
    }
    stops.pop_back();
    return route_through(std::move(hexes), std::move(stops));
}

std::optional<Route> route_with_tower(const Board& board, Hex hex) {
    Grid<bool> open = open_hexes(board);
    if (Grid<bool>::contains(hex)) open[hex] = false;
    return find_ground_route(open, board.setting.waypoints);
}

Route route_without_tower(const Board& board, Hex hex) {
    Grid<bool> open = open_hexes(board);
    if (board.tower_at(hex) != nullptr) open[hex] = true;
    return find_ground_route(open, board.setting.waypoints).value_or(board.ground_route);
}

bool would_seal(const Board& board, Hex hex) {
    const std::vector<Hex>& route = board.ground_route.hexes;
    return std::ranges::find(route, hex) != route.end() && !route_with_tower(board, hex);
}

Route find_air_route(std::span<const Hex> waypoints, bool cross_centre) {
    std::vector<Hex> hexes{waypoints.front()};
    std::vector<int> stops;
    const auto fly_to = [&hexes](Hex goal) {
        const std::vector<Hex> line = hex_line(hexes.back(), goal);
        hexes.insert(hexes.end(), line.begin() + 1, line.end());
    };
    for (std::size_t leg = 0; leg + 1 < waypoints.size(); ++leg) {
        if (leg > 0) stops.push_back(static_cast<int>(hexes.size()) - 1);
        if (cross_centre && flies_over_centre(waypoints, leg)) fly_to({});
        fly_to(waypoints[leg + 1]);
    }
    return route_through(std::move(hexes), std::move(stops));
}

Route route_through(std::vector<Hex> hexes, std::vector<int> stops) {
    Route route{std::move(hexes), std::move(stops)};
    route.path.points.reserve(route.hexes.size());
    for (const Hex hex : route.hexes) route.path.points.push_back(centre(hex));
    return route;
}

}  // namespace leyline::tanabata
