#include "shared/modes/tanabata/bots/maze.hpp"

#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kFarthestGate = 4;
constexpr int kRoomOutsideMaze = 5;
constexpr int kLaneReach = 4;  // from its middle to its open end
constexpr std::size_t kShortMaze = 50;
constexpr int kVeinRadius = 2;
constexpr int kStrongholdReach = 4;
constexpr int kWorthOfStepInReach = 4;  // beside one that is merely walked
// A design is judged by its routes after about a third, and about two thirds, of a run's placements.
constexpr std::array<std::size_t, 2> kStages{60, 120};

// A wall across the map.
struct Divider {
    int axis = 0;  // an index of kHexSides
    int gate = 0;  // along the axis
    int shut = 0;  // a bit for each end of the axis: on which side its checkpoint is walled
};

void add_rings(const Divider& divider, int reach, std::vector<Hex>& walls) {
    bool opens_ahead = divider.gate < 0;
    for (int out = std::max(2, std::abs(divider.gate) + 1); out <= reach; out += 2) {
        const std::vector<Hex> ring = hex_ring({}, out);
        const int half = 3 * out;
        for (const int turn : {1, -1}) {
            for (int step = 1; step < half - 1; ++step) {
                const int from_axis = opens_ahead ? half - step : step;
                walls.push_back(ring[(divider.axis * out + 2 * half + turn * from_axis) % (2 * half)]);
            }
        }
        opens_ahead = !opens_ahead;
    }
}

// Rows beside the divider. Each is joined at its closed end to the last but one, round the open end of the last.
void add_lanes(const Divider& divider, int reach, std::vector<Hex>& walls) {
    // `halves` counts half steps along the divider, so it is odd in an odd row.
    const auto hex_in = [&divider](int row, int halves) {
        return kHexSides[divider.axis] * ((halves - row) / 2) + kHexSides[divider.axis + 1] * row;
    };
    int closed_end = divider.gate < 0 ? 1 : -1;  // so that the first lane leads away from the central ore
    for (int out = 2; out <= reach; out += 2, closed_end = -closed_end) {
        for (const int side : {1, -1}) {
            for (int row = std::max(1, out - 3); row < out; ++row) {
                walls.push_back(hex_in(side * row, closed_end * (2 * kLaneReach + 4 - row % 2)));
            }
            for (int step = kLaneReach + 1; step >= -kLaneReach; --step) {
                walls.push_back(hex_in(side * out, closed_end * 2 * step));
            }
        }
    }
}

std::vector<Hex> walls_of(const Board& board, const Divider& divider, MazeChoice maze) {
    const int radius = radius_of(board.setting);
    const Hex along = kHexSides[divider.axis];
    std::vector<Hex> walls;
    for (int out = 0; out <= radius + 1; ++out) {
        for (const int step : {out, -out}) {
            if (step != divider.gate) walls.push_back(along * step);
            if (board.setting.terrain[along * step] != Terrain::Waypoint) continue;
            const int side = divider.axis + ((divider.shut >> static_cast<int>(step > 0) & 1) != 0 ? 1 : 4);
            walls.push_back(along * step + kHexSides[side % 6]);
            walls.push_back(along * step + kHexSides[(side + 1) % 6]);
        }
    }
    (maze == MazeChoice::Lanes ? add_lanes : add_rings)(divider, radius - kRoomOutsideMaze, walls);
    std::erase_if(walls, [&board](Hex hex) { return board.setting.terrain.at(hex) != Terrain::Open; });
    return walls;
}

// 0 if the finished maze would be sealed.
int merit(const Grid<bool>& open, std::span<const Hex> waypoints, std::span<const Hex> walls) {
    if (!find_ground_route(with_walls(open, walls), waypoints)) return 0;
    int steps = 0;
    for (const std::size_t stage : kStages)
        steps += find_ground_route(with_walls(open, walls, stage), waypoints)->steps();
    return steps;
}

std::vector<Hex> design_zigzag(const Board& board, MazeChoice maze) {
    // The central vein will be under miners.
    Grid<bool> open = open_hexes(board);
    std::vector<Hex> mines;
    for (const Deposit& deposit : board.deposits) {
        if (steps_between(deposit.hex, {}) < kFarthestGate) mines.push_back(deposit.hex);
    }
    open = with_walls(open, mines);

    std::vector<Hex> best;
    int best_merit = 0;
    for (int axis = 0; axis < 3; ++axis) {
        for (int gate = -kFarthestGate; gate <= kFarthestGate; ++gate) {
            for (int shut = 0; shut < 4; ++shut) {
                std::vector<Hex> walls = walls_of(board, {axis, gate, shut}, maze);
                const int own = merit(open, board.setting.waypoints, walls);
                if (own <= best_merit) continue;
                best = std::move(walls);
                best_merit = own;
            }
        }
    }
    best.insert(best.end(), mines.begin(), best.empty() ? mines.begin() : mines.end());
    return best;
}

int steps_near(const Route& route, Hex hex) {
    return static_cast<int>(
        std::ranges::count_if(route.hexes, [hex](Hex step) { return steps_between(step, hex) <= kStrongholdReach; }));
}

// 0 if there is no route.
int route_worth(const Grid<bool>& open, std::span<const Hex> waypoints, Hex stronghold) {
    const std::optional<Route> route = find_ground_route(open, waypoints);
    return route ? route->steps() + kWorthOfStepInReach * steps_near(*route, stronghold) : 0;
}

std::vector<Hex> ore_near(const Board& board, Hex stronghold) {
    std::vector<Hex> ore;
    for (const Deposit& deposit : board.deposits) {
        if (steps_between(deposit.hex, stronghold) <= kVeinRadius) ore.push_back(deposit.hex);
    }
    return ore;
}

// The stronghold's ore and the hexes around it. A route through them would cut the towers' links.
std::vector<Hex> yard_of(const Board& board, Hex stronghold) {
    std::vector<Hex> yard = ore_near(board, stronghold);
    std::ranges::copy(hex_disc(stronghold, kVeinRadius), std::back_inserter(yard));
    return yard;
}

// Closes each buildable hex in turn, unless that would seal the route. Returns those that it closed.
std::vector<Hex> close_where_possible(const Board& board, Grid<bool>& open, std::span<const Hex> hexes) {
    std::vector<Hex> closed;
    std::vector<Hex> walked = find_ground_route(open, board.setting.waypoints).value_or(Route{}).hexes;
    for (const Hex hex : hexes) {
        if (board.setting.terrain.at(hex) != Terrain::Open || !std::exchange(open[hex], false)) continue;
        if (std::ranges::count(walked, hex) > 0) {
            std::optional<Route> route = find_ground_route(open, board.setting.waypoints);
            open[hex] = !route;
            if (!route) continue;
            walked = std::move(route->hexes);
        }
        closed.push_back(hex);
    }
    return closed;
}

// The stronghold's ore will be under miners. It gives way to the blueprint, unless that leaves too little of it.
std::vector<Hex> design_as_drawn(const Board& board, std::span<const Hex> blueprint, Hex stronghold) {
    const std::vector<Hex> ore = ore_near(board, stronghold);
    Grid<bool> open = open_hexes(board);
    std::vector<Hex> design = close_where_possible(board, open, blueprint);
    std::vector<Hex> mines = close_where_possible(board, open, ore);
    if (2 * std::ranges::count_if(ore, [&open](Hex hex) { return open[hex]; }) > std::ssize(ore)) {
        open = open_hexes(board);
        mines = close_where_possible(board, open, ore);
        design = close_where_possible(board, open, blueprint);
    }
    design.insert(design.end(), mines.begin(), mines.end());
    return design;
}

// The blueprint gives way to the yard.
std::vector<Hex> design_round_yard(const Board& board, std::span<const Hex> blueprint, Hex stronghold) {
    Grid<bool> open = open_hexes(board);
    const std::vector<Hex> yard = close_where_possible(board, open, yard_of(board, stronghold));
    std::vector<Hex> design = close_where_possible(board, open, blueprint);
    design.insert(design.end(), yard.begin(), yard.end());
    return design;
}

// Every straight row of open hexes from one obstacle to the next, once from each end and without its last hex.
std::vector<std::vector<Hex>> straight_walls(const Grid<bool>& open, const Grid<Terrain>& terrain) {
    std::vector<std::vector<Hex>> walls;
    for (const Hex start : hex_disc({}, kBoardReach)) {
        for (const Hex side : kHexSides) {
            if (!open[start] || open[start - side]) continue;
            std::vector<Hex> wall;
            for (Hex hex = start; open[hex + side]; hex = hex + side) {
                if (terrain[hex] == Terrain::Open) wall.push_back(hex);
            }
            if (!wall.empty()) walls.push_back(std::move(wall));
        }
    }
    return walls;
}

// Adds whichever wall gains the most for each of its hexes, for as long as any gains.
std::vector<Hex> design_straight_walls(const Board& board, Hex stronghold) {
    constexpr int kMostWalls = 12;
    const std::span<const Hex> waypoints = board.setting.waypoints;
    Grid<bool> open = open_hexes(board);
    const std::vector<Hex> mines = close_where_possible(board, open, yard_of(board, stronghold));
    std::vector<Hex> design;
    for (int count = 0; count < kMostWalls && design.size() < kStages.back(); ++count) {
        const int before = route_worth(open, waypoints, stronghold);
        std::vector<Hex> best;
        double best_gain = 0;
        for (const std::vector<Hex>& wall : straight_walls(open, board.setting.terrain)) {
            const double gain = (route_worth(with_walls(open, wall), waypoints, stronghold) - before) /
                                static_cast<double>(wall.size() + 2);
            if (gain <= best_gain) continue;
            best = wall;
            best_gain = gain;
        }
        if (best.empty()) break;
        open = with_walls(open, best);
        design.insert(design.end(), best.begin(), best.end());
    }
    design.insert(design.end(), mines.begin(), mines.end());
    return design;
}

}  // namespace

Hex stronghold_of(const Board& board) {
    if (!board.setting.map->has_board() || board.deposits.empty()) return {};
    // By the terrain alone, so that it stays where it is as the maze grows.
    const Route bare =
        find_ground_route(open_hexes({.setting = board.setting}), board.setting.waypoints).value_or(board.ground_route);
    const auto worth = [&](const Deposit& deposit) {
        double ore = 0;
        for (const Deposit& other : board.deposits) {
            if (steps_between(deposit.hex, other.hex) <= kVeinRadius) ore += other.max_reserve;
        }
        return std::sqrt(ore) * (1 + steps_near(bare, deposit.hex) + steps_near(board.setting.air_route, deposit.hex));
    };
    return std::ranges::max(board.deposits, {}, worth).hex;
}

std::vector<std::vector<Hex>> blueprints_of(const pb::Map& map) {
    std::vector<std::vector<Hex>> blueprints;
    for (const auto& blueprint : map.blueprints()) {
        blueprints.push_back(unpack_hexes(blueprint.hexes()).value_or(std::vector<Hex>{}));
    }
    std::ranges::stable_sort(blueprints, {}, [](const std::vector<Hex>& hexes) { return hexes.size(); });
    return blueprints;
}

std::vector<Hex> design_maze(const Board& board, const Style& style, Hex stronghold) {
    if (!style.blueprint.empty()) return design_round_yard(board, style.blueprint, stronghold);
    const std::vector<std::vector<Hex>> blueprints = blueprints_of(*board.setting.map);
    const bool modest = style.maze == MazeChoice::Short;
    if (modest && !blueprints.empty()) return design_as_drawn(board, blueprints.front(), stronghold);

    std::vector<std::vector<Hex>> designs{design_zigzag(board, style.maze)};
    if (board.setting.map->has_board()) {
        for (const std::vector<Hex>& each : blueprints) designs.push_back(design_round_yard(board, each, stronghold));
        designs.push_back(design_straight_walls(board, stronghold));
    }
    // What a design gives late counts for little: those placements would have been rolls beside the network.
    Grid<bool> open = open_hexes(board);
    std::ignore = close_where_possible(board, open, yard_of(board, stronghold));
    const std::size_t placements = board.content().rounds().placements() * static_cast<std::size_t>(last_wave(board));
    std::vector<Hex> best = *std::ranges::max_element(designs, {}, [&](const std::vector<Hex>& design) {
        const Grid<bool> built = with_walls(open, design, std::min(placements / 2, kStages.front()));
        return route_worth(built, board.setting.waypoints, stronghold);
    });
    if (modest) best.resize(std::min(best.size(), kShortMaze));
    return best;
}

Grid<bool> with_walls(Grid<bool> open, std::span<const Hex> design, std::size_t count) {
    for (const Hex hex : design) {
        if (count == 0) break;
        if (std::exchange(open[hex], false)) --count;
    }
    return open;
}

}  // namespace leyline::tanabata
