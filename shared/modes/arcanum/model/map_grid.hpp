#pragma once

#include <vector>

#include "shared/core/tile.hpp"

namespace leyline::arcanum {

// In tiles. An index counts them in reading order.
struct MapSize {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr bool contains(Tile tile) const {
        return tile.x >= 0 && tile.x < width && tile.y >= 0 && tile.y < height;
    }
    [[nodiscard]] constexpr Tile tile(int index) const { return {index % width, index / width}; }
    [[nodiscard]] constexpr int index(Tile tile) const { return tile.y * width + tile.x; }

    friend constexpr bool operator==(MapSize, MapSize) = default;
};

inline constexpr MapSize kSmallestMap{12, 8};
inline constexpr MapSize kUsualMap{24, 16};
inline constexpr MapSize kLargestMap{48, 32};

// Something for each tile of a map.
template <typename Cell>
struct MapGrid {
    MapGrid() = default;
    explicit MapGrid(MapSize tiles, const Cell& fill = {}) : size(tiles), cells(tiles.area(), fill) {}

    [[nodiscard]] int area() const { return size.area(); }
    [[nodiscard]] bool contains(Tile tile) const { return size.contains(tile); }
    [[nodiscard]] Tile tile(int index) const { return size.tile(index); }

    Cell& operator[](Tile tile) { return cells[size.index(tile)]; }
    const Cell& operator[](Tile tile) const { return cells[size.index(tile)]; }

    // The size is the map's, which is hashed by its id.
    void add_to(auto& hash) const { hash.add(cells); }

    friend bool operator==(const MapGrid&, const MapGrid&) = default;

    MapSize size;
    std::vector<Cell> cells;  // in reading order
};

}  // namespace leyline::arcanum
