#include "client/editor/edited_ground.hpp"

#include <algorithm>
#include <set>

namespace leyline::editor {

std::vector<Cell> cells_between(const EditedGround& ground, Cell from, Cell to) {
    const Point start = ground.centre_of(from);
    const Point goal = ground.centre_of(to);
    std::vector<Cell> cells;
    for (Cell at = from; at != to; cells.push_back(at)) {
        const double left = distance(ground.centre_of(at), goal);
        const auto cost = [&](Cell side) {
            const Point next = ground.centre_of(at + side);
            return std::pair{distance(next, goal) > left - 1e-6, std::abs(cross(goal - start, next - start))};
        };
        at = at + *std::ranges::min_element(ground.sides(), {}, cost);
    }
    return cells;
}

std::vector<Cell> region_of(const EditedGround& ground, Cell start) {
    if (!ground.contains(start)) return {};
    const std::size_t kind = ground.brush_at(start);
    std::vector<Cell> region{start};
    std::set<Cell> reached{start};
    for (std::size_t index = 0; index < region.size(); ++index) {
        for (const Cell side : ground.sides()) {
            const Cell next = region[index] + side;
            if (ground.contains(next) && ground.brush_at(next) == kind && reached.insert(next).second)
                region.push_back(next);
        }
    }
    return region;
}

}  // namespace leyline::editor
