#include "shared/modes/arcanum/bots/traffic.hpp"

#include "shared/modes/arcanum/model/hazards.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {
namespace {

// Past this, a range is taken to see either no more or the whole map.
constexpr double kFurthestRange = 10;
constexpr double kSecondsOfAWave = 35;

// How much the roads behind shut gates count at the least, and how many waves ahead they start to count for more.
constexpr double kFutureRoads = 0.5;
constexpr int kGateForesight = 4;

// The share of the run's enemies, by health, that comes from each spawn.
std::vector<double> spawn_shares(const Board& board, std::size_t spawns) {
    std::vector<double> shares(spawns);
    double total = 0;
    for (int wave = 1; wave <= last_wave(board); ++wave) {
        for (const WaveGroup& group : wave_groups(board, wave)) {
            const double health = group.count * std::max(1.0, group.enemy->health());
            total += health;
            if (group.gate > 0) {
                shares[(group.gate - 1) % spawns] += health;
            } else {
                for (double& share : shares) share += health / static_cast<double>(spawns);
            }
        }
    }
    for (double& share : shares) share /= total;
    return shares;
}

struct Flow {
    std::vector<double> route_shares;
    std::vector<Tile> tiles;
    MapGrid<std::vector<std::size_t>> routes_over;

    void add(const Board& board, const Field& field, double share) {
        const std::vector<Tile> spawns = tiles_of(field, Ground::Spawn);
        const std::vector<double> shares = spawn_shares(board, spawns.size());
        const std::vector<defence::Path> routes = shortest_routes(field);
        const auto spawn_of = [](const defence::Path& route) { return tile_at(route.points.front()); };
        for (const defence::Path& route : routes) {
            for (const Point point : route.points) {
                if (routes_over[tile_at(point)].empty()) tiles.push_back(tile_at(point));
                routes_over[tile_at(point)].push_back(route_shares.size());
            }
            route_shares.push_back(share * shares[std::ranges::find(spawns, spawn_of(route)) - spawns.begin()] /
                                   static_cast<double>(std::ranges::count(routes, spawn_of(route), spawn_of)));
        }
    }
};

std::vector<Coverage> rings_around(Tile plot, const Flow& flow) {
    std::vector<std::pair<double, std::size_t>> near;
    near.reserve(flow.tiles.size());
    for (std::size_t i = 0; i < flow.tiles.size(); ++i)
        near.emplace_back(distance(centre(plot), centre(flow.tiles[i])), i);
    std::ranges::sort(near);

    std::vector<Coverage> rings(1);
    std::vector<double> untouched = flow.route_shares;
    for (const auto& [away, index] : near) {
        if (away > rings.back().range && rings.back().range <= kFurthestRange) rings.push_back(rings.back());
        Coverage& ring = rings.back();
        ring.range = away;
        ring.roads.set(index % ring.roads.size());
        for (const std::size_t route : flow.routes_over[flow.tiles[index]]) {
            ring.tiles += flow.route_shares[route];
            ring.lane_tiles[route % kMostLanes] += flow.route_shares[route];
            ring.touched += std::exchange(untouched[route], 0);
        }
    }
    return rings;
}

// The field as that wave will leave it, if it changes the roads.
std::optional<Field> new_roads(const Board& board, int wave) {
    const Field& field = board.setting.field;
    if (std::cmp_equal(board.setting.map->gates_open_wave(), wave)) {
        Field opened = field;
        std::ranges::replace(opened.cells, Ground::Gate, Ground::Road);
        return opened;
    }
    for (const pb::MapEvent* event : events_of_wave(board, wave)) {
        if (event->effect().shifts().empty()) continue;
        Field shifted = shifted_field(board, event->effect());
        if (!std::ranges::equal(shifted.cells, field.cells, {}, is_road, is_road)) return shifted;
    }
    return std::nullopt;
}

}  // namespace

void Traffic::survey(const Board& board, int waves_ahead) {
    const Field& field = board.setting.field;
    std::optional<Field> future;
    int waves = 0;
    while (!future && waves < std::min(waves_ahead, last_wave(board) - board.standing.wave))
        future = new_roads(board, board.standing.wave + ++waves);
    const int waves_to_roads = future ? std::min(waves, kGateForesight) : 0;
    if (field == field_ && waves_to_roads == waves_to_roads_) return;
    field_ = field;
    waves_to_roads_ = waves_to_roads;

    Flow flow{.routes_over = MapGrid<std::vector<std::size_t>>{field.size}};
    const double present = future ? (1 - kFutureRoads) * (waves_to_roads - 1) / (kGateForesight - 1) : 1;
    if (present > 0) flow.add(board, field, present);
    if (future) flow.add(board, *future, 1 - present);

    lane_shares_ = {};
    for (std::size_t route = 0; route < flow.route_shares.size(); ++route)
        lane_shares_[route % kMostLanes] += flow.route_shares[route];
    rings_ = MapGrid<std::vector<Coverage>>{field.size};
    plots_ = tiles_of(field, Ground::Plot);
    for (const Tile plot : plots_) rings_[plot] = rings_around(plot, flow);
}

double uptime(const Board& board, Tile plot) {
    double share = 1;
    for (const pb::MapEvent& event : board.setting.map->events()) {
        if (!event.effect().seals() || !covers(event.effect(), {}, centre(plot))) continue;
        share -=
            event.waves_size() * std::min(1.0, event.effect().lasts_seconds() / kSecondsOfAWave) / last_wave(board);
    }
    return std::max(0.1, share);
}

const Coverage& Traffic::coverage(Tile plot, double range) const {
    static const Coverage nothing;
    const std::vector<Coverage>& rings = rings_[plot];
    const auto beyond = std::ranges::upper_bound(rings, range, {}, &Coverage::range);
    return beyond == rings.begin() ? nothing : *(beyond - 1);
}

}  // namespace leyline::arcanum
