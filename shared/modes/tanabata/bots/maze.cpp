#include "shared/modes/tanabata/bots/maze.hpp"

#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kFarthestGate = 4;
constexpr int kRoomOutsideRings = 5;
// A design is judged by its routes after about a third, and about two thirds, of a run's placements.
constexpr std::array<std::size_t, 2> kStages{60, 120};

struct Layout {
    int axis = 0;  // an index of kHexSides
    int gate = 0;  // along the axis
    int shut = 0;  // a bit for each end of the axis: on which side its checkpoint is walled
};

std::vector<Hex> walls_of(const Board& board, const Layout& layout) {
    const auto radius = static_cast<int>(board.setting.map->radius());
    const Hex along = kHexSides[layout.axis];
    std::vector<Hex> walls;
    for (int out = 0; out <= radius + 1; ++out) {
        for (const int step : {out, -out}) {
            if (step != layout.gate) walls.push_back(along * step);
            if (board.setting.terrain[along * step] != Terrain::Waypoint) continue;
            const int side = layout.axis + ((layout.shut >> static_cast<int>(step > 0) & 1) != 0 ? 1 : 4);
            walls.push_back(along * step + kHexSides[side % 6]);
            walls.push_back(along * step + kHexSides[(side + 1) % 6]);
        }
    }
    bool opens_ahead = layout.gate < 0;
    for (int out = std::max(2, std::abs(layout.gate) + 1); out <= radius - kRoomOutsideRings; out += 2) {
        const std::vector<Hex> ring = hex_ring({}, out);
        const int half = 3 * out;
        for (const int turn : {1, -1}) {
            for (int step = 1; step < half - 1; ++step) {
                const int from_axis = opens_ahead ? half - step : step;
                walls.push_back(ring[(layout.axis * out + 2 * half + turn * from_axis) % (2 * half)]);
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

}  // namespace

std::vector<Hex> design_maze(const Board& board) {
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

Grid<bool> with_walls(Grid<bool> open, std::span<const Hex> design, std::size_t count) {
    for (const Hex hex : design) {
        if (count == 0) break;
        if (std::exchange(open[hex], false)) --count;
    }
    return open;
}

}  // namespace leyline::tanabata
