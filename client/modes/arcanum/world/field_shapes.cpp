#include "client/modes/arcanum/world/field_shapes.hpp"

#include <limits>

#include "shared/modes/arcanum/model/hazards.hpp"

namespace leyline::arcanum::front {
namespace {

std::vector<Tile> shifting_tiles(const Field& field, const pb::Map& map) {
    std::vector<const pb::MapEffect::Shift*> shifts;
    const auto gather = [&](const auto& causes) {
        for (const auto& cause : causes) {
            for (const pb::MapEffect::Shift& shift : cause.effect().shifts()) shifts.push_back(&shift);
        }
    };
    gather(map.events());
    gather(map.devices());
    std::vector<Tile> tiles;
    for (int index = 0; index < field.area(); ++index) {
        const Ground ground = field.cells[index];
        const auto moves_ley = [&](const pb::MapEffect::Shift* shift) {
            const bool lights = ground == Ground::Open && shift->from() == "." && shift->to() == "~";
            const bool dims = ground == Ground::LeyLine && shift->from() == "~" && shift->to() == ".";
            return (lights || dims) && contains(shift->area(), field.tile(index));
        };
        if (std::ranges::any_of(shifts, moves_ley)) tiles.push_back(field.tile(index));
    }
    return tiles;
}

Field as_painted(Field field, const std::vector<Tile>& shifting) {
    std::ranges::replace(field.cells, Ground::Gate, Ground::Road);
    for (const Tile tile : shifting) {
        if (field.contains(tile) && field[tile] == Ground::Open) field[tile] = Ground::LeyLine;
    }
    return field;
}

// Curves from edge to edge of the tile, between each two of its ways out.
void trace_road(const Field& field, Tile tile, std::vector<Vec>& points) {
    constexpr int kSteps = 7;
    const Vec middle = project(tile);
    std::vector<Vec> exits;
    for (const Tile side : kSides) {
        if (is_road(ground_at(field, tile + side))) exits.push_back(middle + project(side) / 2.F);
    }
    while (exits.size() < 2) exits.push_back(middle);
    for (std::size_t first = 0; first < exits.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            for (int step = 0; step < kSteps; ++step) {
                const float t = (static_cast<float>(step) + 0.5F) / kSteps;
                points.push_back(gfx::mix(gfx::mix(exits[first], middle, t), gfx::mix(middle, exits[second], t), t));
            }
        }
    }
}

Vec ley_node(const Field& field, Tile tile) {
    if (ground_at(field, tile) == Ground::LeyWell) return project(tile);
    return project(tile) + Dice{"ley", tile.x, tile.y}.offset(9, 7);
}

// The ley tile that the line reaches from `tile` in this direction, passing under a road if it must.
std::optional<Tile> next_ley_tile(const Field& field, Tile tile, Tile way) {
    const auto ley = [&](Tile step) { return is_ley(ground_at(field, tile + step)); };
    const bool cuts_a_corner = way.x != 0 && way.y != 0 && (ley({way.x, 0}) || ley({0, way.y}));
    if (cuts_a_corner) return std::nullopt;
    if (ley(way)) return tile + way;
    if (is_road(ground_at(field, tile + way)) && ley(way + way)) return tile + way + way;
    return std::nullopt;
}

// A line that reaches the edge of the map goes on into the forest, or to the cliff.
void run_off_the_map(FieldShapes& shapes, Tile tile, Tile way) {
    constexpr int kFurthest = 5;
    const MapSize map = shapes.field.size;
    for (int step = 0; step < kFurthest; ++step, tile = tile + way) {
        Dice dice{"crack", tile.x, tile.y};
        Stroke crack = jagged(ley_node(shapes.field, tile), ley_node(shapes.field, tile + way), 7, 3, dice);
        const auto brink = std::ranges::find_if(crack, [map](Vec at) { return at.y >= coast(map, at.x); });
        const bool falls = brink != crack.end();
        if (falls) {
            shapes.falls.emplace_back(brink->x, coast(map, brink->x));
            crack.erase(brink + 1, crack.end());
        }
        shapes.ley.push_back(std::move(crack));
        if (falls) return;
    }
    shapes.springs.push_back(shapes.ley.back().back());
}

void trace_ley(FieldShapes& shapes, Tile tile) {
    const Field& field = shapes.field;
    const Vec node = ley_node(field, tile);
    Dice dice{"crack", tile.x, tile.y};
    const auto shifts = [&](Tile end) { return std::ranges::count(shapes.shifting, end) > 0; };
    const auto add_crack = [&](Stroke crack, Tile end) {
        if (shifts(tile) || shifts(end)) {
            shapes.shifting_ley.push_back({std::move(crack), tile, end});
        } else {
            shapes.ley.push_back(std::move(crack));
        }
    };
    int links = 0;
    for (const Tile way : kNeighbours) {
        const auto next = next_ley_tile(field, tile, way);
        if (!next) continue;
        ++links;
        const bool onward = way.x > 0 || (way.x == 0 && way.y > 0);
        if (onward) add_crack(jagged(node, ley_node(field, *next), 7, 3, dice), *next);
    }
    if (links == 0) add_crack(jagged(node - Vec{24, -6}, node + Vec{24, -6}, 7, 3, dice), tile);
    if (shifts(tile)) return;
    for (const Tile side : kSides) {
        if (links <= 1 && !field.contains(tile + side)) run_off_the_map(shapes, tile, side);
    }
}

// As large as it can be without hiding the play behind it.
Landmark fit_citadel(const Field& field, Tile home) {
    Landmark best;
    float least_cost = std::numeric_limits<float>::max();
    for (const float scale : {1.F, 0.85F, 0.72F, 0.6F}) {
        for (const Point shift : {Point{0.85, 0}, {0.5, 0.5}, {0, 0.8}, {-0.4, 0.7}, {0, 0}}) {
            const Landmark citadel{project(centre(home) + shift * scale), scale};
            float cost = 6 * (1 - scale);
            for (int index = 0; index < field.area(); ++index) {
                if (!citadel_covers(citadel, project(field.tile(index)))) continue;
                if (field.cells[index] == Ground::Plot) cost += 3;
                if (field.cells[index] == Ground::Road) cost += 1;
            }
            if (cost < least_cost) {
                least_cost = cost;
                best = citadel;
            }
        }
    }
    return best;
}

// Set back from the road, so that enemies are seen to walk out of it.
Vec place_portal(const Field& field, Tile spawn) {
    for (const Tile side : kSides) {
        if (is_road(ground_at(field, spawn + side))) return project(spawn) - project(side) * 0.3F;
    }
    return project(spawn);
}

}  // namespace

FieldShapes::FieldShapes(const Field& tiles, const pb::Map& map)
    : shifting(shifting_tiles(tiles, map)), field(as_painted(tiles, shifting)) {
    for (const pb::Device& device : map.devices()) devices.push_back(project(tile_of(device)));
    for (int index = 0; index < field.area(); ++index) {
        const Tile tile = field.tile(index);
        if (is_road(field[tile])) trace_road(field, tile, road);
        if (is_ley(field[tile])) trace_ley(*this, tile);
        if (field[tile] == Ground::Citadel) citadels.push_back(fit_citadel(field, tile));
        if (field[tile] != Ground::Spawn) continue;
        if (std::ranges::count(map.look().pools(), portals.size() + pools.size() + 1) > 0) {
            pools.push_back(project(tile));
        } else {
            portals.push_back(place_portal(field, tile));
        }
    }
}

bool FieldShapes::shows(const Field& tiles) const { return field == as_painted(tiles, shifting); }

double FieldShapes::distance_to_road(Point place) const {
    double nearest = 1.5;
    const Tile middle = tile_at(place);
    const auto measure = [&](Tile tile) {
        if (!is_road(ground_at(field, tile))) return;
        nearest = std::min(nearest, distance(place, centre(tile)));
        for (const Tile side : kSides) {
            if (!is_road(ground_at(field, tile + side))) continue;
            const double along = std::clamp(dot(place - centre(tile), centre(side)), 0.0, 1.0);
            nearest = std::min(nearest, distance(place, centre(tile) + centre(side) * along));
        }
    };
    measure(middle);
    for (const Tile step : kNeighbours) measure(middle + step);
    return nearest;
}

float coast(MapSize map, float x) {
    const float west = x / 2 + 1.05F * kHalfTileWidth;
    const float south = (static_cast<float>(map.height) + 0.05F) * kHalfTileWidth - x / 2;
    // Past the corners of the map the shore levels out.
    const Vec east = project(Tile{map.width - kUsualMap.width, map.height - kUsualMap.height});
    const float level = west < south ? -30 + x / 9 : -70 + east.y - (x - east.x) / 14;
    const float line = std::max(std::min(west, south), level);
    const float capes = 0.5F + 0.5F * std::sin(x / 97 + 1.4F * std::sin(x / 211) + 2.2F);
    const float ledges = 2 + std::sin(x / 19) + std::sin(x / 31 + 1);
    return line + 84 * capes * capes + 6 * ledges;
}

bool citadel_covers(const Landmark& citadel, Vec place) {
    const Vec at = (place - citadel.at) / citadel.scale;
    return Rect{-108, -125, 216, 165}.contains(at) || Rect{-34, -205, 84, 90}.contains(at);
}

Ground ground_at(const Field& field, Tile tile) { return field.contains(tile) ? field[tile] : Ground::Blocked; }

bool runs_north_south(const Field& field, Tile tile) {
    int balance = 0;
    for (const Tile side : kSides) {
        if (is_road(ground_at(field, tile + side))) balance += side.x == 0 ? 1 : -1;
    }
    return balance > 0;
}

Stroke jagged(Vec from, Vec to, float wander, int depth, Dice& dice) {
    const std::size_t pieces = std::size_t{1} << depth;
    Stroke points(pieces + 1, from);
    points.back() = to;
    for (std::size_t gap = pieces / 2; gap > 0; gap /= 2, wander *= 0.62F) {
        for (std::size_t index = gap; index < pieces; index += 2 * gap) {
            points[index] = (points[index - gap] + points[index + gap]) / 2.F + dice.offset(wander, wander);
        }
    }
    return points;
}

}  // namespace leyline::arcanum::front
