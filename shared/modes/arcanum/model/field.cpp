#include "shared/modes/arcanum/model/field.hpp"

#include <numbers>

#include "shared/core/path_search.hpp"

namespace leyline::arcanum {
namespace {

// Forks in a row multiply the routes.
constexpr std::size_t kMostListedRoutes = 64;

bool walkable_at(const Field& field, Tile tile) { return field.contains(tile) && is_walkable(field[tile]); }

void list_routes(const RoadMap& roads, defence::Path& path, std::vector<defence::Path>& routes) {
    const RoadMap::Branches branches = roads.branches(tile_at(path.points.back()));
    if (branches.count == 0 && path.points.size() > 1) routes.push_back(path);
    for (int i = 0; i < branches.count && routes.size() < kMostListedRoutes; ++i) {
        path.points.push_back(centre(branches.tiles[i]));
        list_routes(roads, path, routes);
        path.points.pop_back();
    }
}

}  // namespace

std::optional<Field> parse_field(MapSize size, std::string_view symbols) {
    if (std::ssize(symbols) != size.area() || symbols.find_first_not_of(kGroundSymbols) != std::string_view::npos) {
        return std::nullopt;
    }
    Field field{size};
    std::ranges::transform(symbols, field.cells.begin(), [](char symbol) { return static_cast<Ground>(symbol); });
    return field;
}

Field field_of(const pb::Map& map) {
    const int width = map.rows().empty() ? 0 : static_cast<int>(map.rows(0).size());
    Field field{{std::min(width, kLargestMap.width), std::min(map.rows_size(), kLargestMap.height)}, Ground::Blocked};
    for (int i = 0; i < field.area(); ++i) {
        const Tile tile = field.tile(i);
        const std::string& row = map.rows(tile.y);
        if (tile.x < std::ssize(row) && kGroundSymbols.find(row[tile.x]) != std::string_view::npos) {
            field[tile] = static_cast<Ground>(row[tile.x]);
        }
    }
    return field;
}

void set_rows(pb::Map& map, const Field& field) {
    map.clear_rows();
    for (int y = 0; y < field.size.height; ++y) {
        std::string& row = *map.add_rows();
        for (int x = 0; x < field.size.width; ++x) row += static_cast<char>(field[{x, y}]);
    }
}

std::vector<Tile> tiles_of(const Field& field, Ground ground) {
    std::vector<Tile> tiles;
    for (int i = 0; i < field.area(); ++i) {
        if (field.cells[i] == ground) tiles.push_back(field.tile(i));
    }
    return tiles;
}

Attunement attunement(const Field& field, Tile tile) {
    Attunement best = Attunement::None;
    for (const Tile step : kNeighbours) {
        if (!field.contains(tile + step)) continue;
        if (field[tile + step] == Ground::LeyWell) return Attunement::Well;
        if (field[tile + step] == Ground::LeyLine) best = Attunement::Line;
    }
    return best;
}

RoadMap::RoadMap(const Field& field) : steps_(field.size, -1) {
    std::vector<Tile> queue = tiles_of(field, Ground::Citadel);
    for (const Tile citadel : queue) steps_[citadel] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Tile side : kSides) {
            const Tile next = queue[i] + side;
            if (!field.contains(next) || !is_road(field[next]) || leads_home(next)) continue;
            steps_[next] = static_cast<std::int16_t>(steps_[queue[i]] + 1);
            queue.push_back(next);
        }
    }
    for (const Tile tile : queue) forks_[field.size.index(tile)] = branches(tile).count > 1;
}

RoadMap::Branches RoadMap::branches(Tile tile) const {
    Branches found;
    if (steps_[tile] <= 0) return found;
    for (const Tile side : kSides) {
        const Tile next = tile + side;
        if (steps_.contains(next) && steps_[next] == steps_[tile] - 1) found.tiles[found.count++] = next;
    }
    return found;
}

void RoadMap::complete(defence::Path& path) const {
    for (Branches next = branches(tile_at(path.points.back())); next.count > 0; next = branches(next.tiles[0])) {
        path.points.push_back(centre(next.tiles[0]));
    }
}

std::vector<defence::Path> shortest_routes(const Field& field) {
    const RoadMap roads{field};
    std::vector<defence::Path> routes;
    for (const Tile spawn : tiles_of(field, Ground::Spawn)) {
        defence::Path path{{centre(spawn)}};
        list_routes(roads, path, routes);
    }
    return routes;
}

void find_walk(const Field& field, Tile from, Point goal, std::vector<Point>& walk) {
    const Tile goal_tile = tile_at(goal);
    const auto for_each_step = [&field](int node, const auto& visit) {
        const Tile tile = field.tile(node);
        for (const Tile step : kNeighbours) {
            if (!walkable_at(field, tile + step)) continue;
            if (step.x == 0 || step.y == 0) {
                visit(field.size.index(tile + step), 1.0);
            } else if (walkable_at(field, tile + Tile{step.x, 0}) && walkable_at(field, tile + Tile{0, step.y})) {
                visit(field.size.index(tile + step), std::numbers::sqrt2);
            }
        }
    };
    const auto estimate = [&field, goal](int node) { return distance(centre(field.tile(node)), goal); };

    walk.clear();
    for (const int node :
         find_path(field.area(), field.size.index(from), field.size.index(goal_tile), for_each_step, estimate)) {
        walk.push_back(centre(field.tile(node)));
    }
    if (from == goal_tile) walk.push_back(goal);
    if (!walk.empty() && walk.front() == centre(goal_tile)) walk.front() = goal;
}

}  // namespace leyline::arcanum
