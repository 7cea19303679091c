#include "shared/modes/tanabata/bots/maze.hpp"

#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kFarthestGate = 4;
constexpr int kRoomOutsideRings = 5;
constexpr int kVeinRadius = 2;
constexpr int kStrongholdReach = 4;
constexpr int kWorthOfStepInReach = 4;  // beside one that is merely walked
// A design is judged by its routes after about a third, and about two thirds, of a run's placements.
constexpr std::array<std::size_t, 2> kStages{60, 120};

struct Rings {
    int axis = 0;  // an index of kHexSides
    int gate = 0;  // along the axis
    int shut = 0;  // a bit for each end of the axis: on which side its checkpoint is walled
};

std::vector<Hex> walls_of(const Board& board, const Rings& rings) {
    const int radius = radius_of(board.setting);
    const Hex along = kHexSides[rings.axis];
    std::vector<Hex> walls;
    for (int out = 0; out <= radius + 1; ++out) {
        for (const int step : {out, -out}) {
            if (step != rings.gate) walls.push_back(along * step);
            if (board.setting.terrain[along * step] != Terrain::Waypoint) continue;
            const int side = rings.axis + ((rings.shut >> static_cast<int>(step > 0) & 1) != 0 ? 1 : 4);
            walls.push_back(along * step + kHexSides[side % 6]);
            walls.push_back(along * step + kHexSides[(side + 1) % 6]);
        }
    }
    bool opens_ahead = rings.gate < 0;
    for (int out = std::max(2, std::abs(rings.gate) + 1); out <= radius - kRoomOutsideRings; out += 2) {
        const std::vector<Hex> ring = hex_ring({}, out);
        const int half = 3 * out;
        for (const int turn : {1, -1}) {
            for (int step = 1; step < half - 1; ++step) {
                const int from_axis = opens_ahead ? half - step : step;
                walls.push_back(ring[(rings.axis * out + 2 * half + turn * from_axis) % (2 * half)]);
            }
        }
        opens_ahead = !opens_ahead;
    }
    std::erase_if(walls, [&board](Hex hex) { return board.setting.terrain[hex] != Terrain::Open; });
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

std::vector<Hex> design_rings(const Board& board) {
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
                std::vector<Hex> walls = walls_of(board, {axis, gate, shut});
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
    std::vector<Hex> mines;
    for (const Deposit& deposit : board.deposits) {
        if (steps_between(deposit.hex, stronghold) > kVeinRadius) continue;
        const Grid<bool> mined = with_walls(open, {&deposit.hex, 1});
        if (!find_ground_route(mined, waypoints)) continue;
        open = mined;
        mines.push_back(deposit.hex);
    }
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

std::vector<Hex> design_maze(const Board& board) {
    std::vector<Hex> rings = design_rings(board);
    if (!board.setting.map->has_board()) return rings;
    const Hex stronghold = stronghold_of(board);
    std::vector<Hex> straight = design_straight_walls(board, stronghold);
    // No more of a design counts than a run has the placements for.
    const std::size_t placements = board.content().rounds().placements() * static_cast<std::size_t>(last_wave(board));
    const auto worth = [&](const std::vector<Hex>& design) {
        const Grid<bool> built = with_walls(open_hexes(board), design, std::min(placements / 2, kStages.back()));
        return route_worth(built, board.setting.waypoints, stronghold);
    };
    return worth(rings) > worth(straight) ? std::move(rings) : std::move(straight);
}

Grid<bool> with_walls(Grid<bool> open, std::span<const Hex> design, std::size_t count) {
    for (const Hex hex : design) {
        if (count == 0) break;
        if (std::exchange(open[hex], false)) --count;
    }
    return open;
}

}  // namespace leyline::tanabata
