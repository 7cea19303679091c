#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "shared/core/square_grid.hpp"
#include "shared/defence/path.hpp"
#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum {

inline constexpr int kMapWidth = 24;
inline constexpr int kMapHeight = 16;

template <typename Cell>
using MapGrid = SquareGrid<Cell, kMapWidth, kMapHeight>;

// Each value is its symbol in a map's rows.
enum class Ground : char {
    Plot = 'o',
    Road = '=',
    Blocked = '#',
    LeyLine = '~',
    LeyWell = '*',
    Open = '.',
    Spawn = 'S',
    Citadel = 'C',
    Gate = '+',
};

inline constexpr std::string_view kGroundSymbols = "o=#~*.SC+";

using Field = MapGrid<Ground>;

[[nodiscard]] constexpr bool is_road(Ground ground) {
    return ground == Ground::Road || ground == Ground::Spawn || ground == Ground::Citadel;
}
[[nodiscard]] constexpr bool is_ley(Ground ground) { return ground == Ground::LeyLine || ground == Ground::LeyWell; }
[[nodiscard]] constexpr bool is_walkable(Ground ground) {
    return ground != Ground::Plot && ground != Ground::Blocked && ground != Ground::Gate;
}

// Empty unless it is a symbol for each tile, in reading order.
[[nodiscard]] std::optional<Field> parse_field(std::string_view symbols);

// As a run on the map begins.
[[nodiscard]] Field field_of(const pb::Map& map);

// In reading order.
[[nodiscard]] std::vector<Tile> tiles_of(const Field& field, Ground ground);

enum class Attunement { None, Line, Well };

[[nodiscard]] Attunement attunement(const Field& field, Tile tile);

// The steps of road from each tile to the citadel.
class RoadMap {
public:
    RoadMap() = default;
    explicit RoadMap(const Field& field);

    struct Branches {
        std::array<Tile, 4> tiles{};
        int count = 0;
    };

    [[nodiscard]] bool leads_home(Tile tile) const { return steps_[tile] >= 0; }

    [[nodiscard]] bool forks_at(Tile tile) const { return forks_[tile.y * kMapWidth + tile.x]; }

    // The neighbours that are a step nearer: north, east, south, west.
    [[nodiscard]] Branches branches(Tile tile) const;

    // Continues a path to the citadel, taking the first branch at each fork.
    void complete(defence::Path& path) const;

private:
    std::bitset<Field::kSize> forks_;
    MapGrid<std::int16_t> steps_;
};

// The shortest ways from each spawn to the citadel, up to a few dozen.
[[nodiscard]] std::vector<defence::Path> shortest_routes(const Field& field);

// What makes a field unplayable, in words; empty if nothing does.
[[nodiscard]] std::string_view field_flaw(const Field& field);

// The Archmage's shortest way, as tile centres with the last step first. It ends as near to the goal as he can get.
void find_walk(const Field& field, Tile from, Point goal, std::vector<Point>& walk);

}  // namespace leyline::arcanum
