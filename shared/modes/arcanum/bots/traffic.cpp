#include "shared/modes/arcanum/bots/traffic.hpp"

namespace leyline::arcanum {
namespace {

constexpr double kFurthestRange = 8;

// How much the roads behind shut gates count at the least, and how many waves ahead they start to count for more.
constexpr double kFutureRoads = 0.5;
constexpr int kGateForesight = 4;

struct Flow {
    std::vector<double> route_shares;
    std::vector<Tile> tiles;
    MapGrid<std::vector<std::size_t>> routes_over;

    void add(const Field& field, double share) {
        const std::vector<defence::Path> routes = shortest_routes(field);
        for (const defence::Path& route : routes) {
            for (const Point point : route.points) {
                if (routes_over[tile_at(point)].empty()) tiles.push_back(tile_at(point));
                routes_over[tile_at(point)].push_back(route_shares.size());
            }
            route_shares.push_back(share / static_cast<double>(routes.size()));
        }
    }
};

std::vector<Coverage> rings_around(Tile plot, const Flow& flow) {
    std::vector<std::pair<double, std::size_t>> near;
    for (std::size_t i = 0; i < flow.tiles.size(); ++i) {
        const double away = distance(centre(plot), centre(flow.tiles[i]));
        if (away <= kFurthestRange) near.emplace_back(away, i);
    }
    std::ranges::sort(near);

    std::vector<Coverage> rings(1);
    std::vector<double> untouched = flow.route_shares;
    for (const auto& [away, index] : near) {
        if (away > rings.back().range) rings.push_back(rings.back());
        Coverage& ring = rings.back();
        ring.range = away;
        ring.roads.set(index % ring.roads.size());
        for (const std::size_t route : flow.routes_over[flow.tiles[index]]) {
            ring.tiles += flow.route_shares[route];
            ring.touched += std::exchange(untouched[route], 0);
        }
    }
    return rings;
}

}  // namespace

void Traffic::survey(const Board& board) {
    const Field& field = board.setting.field;
    const int waves_to_gates =
        std::clamp(static_cast<int>(board.setting.map->gates_open_wave()) - board.standing.wave, 0, kGateForesight);
    if (field == field_ && waves_to_gates == waves_to_gates_) return;
    field_ = field;
    waves_to_gates_ = waves_to_gates;

    Flow flow{.routes_over = MapGrid<std::vector<std::size_t>>{field.size}};
    const double present = (1 - kFutureRoads) * (waves_to_gates - 1) / (kGateForesight - 1);
    if (waves_to_gates > 1) flow.add(field, present);
    Field future = field;
    if (waves_to_gates > 0) std::ranges::replace(future.cells, Ground::Gate, Ground::Road);
    flow.add(future, waves_to_gates > 1 ? 1 - present : 1);

    rings_ = MapGrid<std::vector<Coverage>>{field.size};
    plots_ = tiles_of(field, Ground::Plot);
    for (const Tile plot : plots_) rings_[plot] = rings_around(plot, flow);
}

const Coverage& Traffic::coverage(Tile plot, double range) const {
    static const Coverage nothing;
    const std::vector<Coverage>& rings = rings_[plot];
    const auto beyond = std::ranges::upper_bound(rings, range, {}, &Coverage::range);
    return beyond == rings.begin() ? nothing : *(beyond - 1);
}

}  // namespace leyline::arcanum
