#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "shared/core/prefetch.hpp"
#include "shared/defence/path.hpp"
#include "shared/modes/arcanum/model/catalog.hpp"
#include "shared/modes/arcanum/model/map_grid.hpp"

namespace leyline::arcanum {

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
[[nodiscard]] std::optional<Field> parse_field(MapSize size, std::string_view symbols);

// As a run on the map begins. The map need not be valid: its first row gives the width, and any tile that lacks a known
// symbol is blocked.
[[nodiscard]] Field field_of(const pb::Map& map);
void set_rows(pb::Map& map, const Field& field);

// In reading order.
[[nodiscard]] std::vector<Tile> tiles_of(const Field& field, Ground ground);

enum class Attunement { None, Line, Well };

[[nodiscard]] Attunement attunement(const Field& field, Tile tile);

// The steps of road from each tile to the citadel.
class RoadMap {
public:
    RoadMap() = default;
    explicit RoadMap(const Field& field);  // no larger than kLargestMap

    struct Branches {
        std::array<Tile, 4> tiles{};
        int count = 0;
    };

    [[nodiscard]] bool leads_home(Tile tile) const { return steps_[tile] >= 0; }

    [[nodiscard]] bool forks_at(Tile tile) const { return forks_[steps_.size.index(tile)]; }

    // The neighbours that are a step nearer: north, east, south, west.
    [[nodiscard]] Branches branches(Tile tile) const;

    // Continues a path to the citadel, taking the first branch at each fork.
    void complete(defence::Path& path) const;

    void prefetch() const { prefetch_all(steps_.cells); }

private:
    std::bitset<kLargestMap.area()> forks_;
    MapGrid<std::int16_t> steps_;
};

// The shortest ways from each spawn to the citadel, up to a few dozen.
[[nodiscard]] std::vector<defence::Path> shortest_routes(const Field& field);

// The Archmage's shortest way, as tile centres with the last step first. It ends as near to the goal as he can get.
void find_walk(const Field& field, Tile from, Point goal, std::vector<Point>& walk);

}  // namespace leyline::arcanum
