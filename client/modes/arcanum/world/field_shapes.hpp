#pragma once

#include <vector>

#include "client/modes/arcanum/world/chance.hpp"
#include "client/modes/arcanum/world/projection.hpp"
#include "shared/modes/arcanum/model/field.hpp"

namespace leyline::arcanum::front {

inline constexpr float kCliffHeight = 74;

using Stroke = std::vector<Vec>;

struct Landmark {
    Vec at;
    float scale = 1;
};

// A piece of a ley line that the map's events may light or put out. It flows while both its tiles are ley.
struct ShiftingCrack {
    Stroke stroke;
    Tile from;
    Tile to;
};

// A field's tiles as the shapes of a picture.
struct FieldShapes {
    // Sealed gates count as road, and ground that a ley line may move to counts as ley, so that neither an opening nor
    // a move changes anything here.
    explicit FieldShapes(const Field& tiles, const pb::Map& map = pb::Map::default_instance());

    [[nodiscard]] bool shows(const Field& tiles) const;

    // In tiles, up to about 1.5.
    [[nodiscard]] double distance_to_road(Point place) const;

    std::vector<Tile> shifting;  // tiles that are ley at some times and open at others
    Field field;
    std::vector<Vec> road;     // points close together along its middle, with the corners rounded
    std::vector<Stroke> ley;   // one crack for each pair of linked tiles
    std::vector<Vec> falls;    // where a ley line runs over the cliff
    std::vector<Vec> springs;  // where a ley line comes out of the ground, off the map
    std::vector<Landmark> citadels;
    std::vector<Vec> portals;
    std::vector<Vec> pools;  // spawns that have no portal
    std::vector<Vec> devices;
    std::vector<ShiftingCrack> shifting_ley;
};

// The land is a headland, with forest behind it: this is the y of the cliff's edge, which is always off the map.
[[nodiscard]] float coast(MapSize map, float x);

[[nodiscard]] bool citadel_covers(const Landmark& citadel, Vec place);

// Blocked, off the map.
[[nodiscard]] Ground ground_at(const Field& field, Tile tile);

// Whether the road through a tile runs more from north to south than from west to east.
[[nodiscard]] bool runs_north_south(const Field& field, Tile tile);

// A line between two places that wanders by up to `wander`, in 2^depth pieces.
[[nodiscard]] Stroke jagged(Vec from, Vec to, float wander, int depth, Dice& dice);

}  // namespace leyline::arcanum::front
