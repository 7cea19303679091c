#pragma once

#include <compare>
#include <span>
#include <string_view>
#include <vector>

#include "client/gfx/color.hpp"
#include "shared/core/geometry.hpp"

namespace leyline::editor {

// A tile or a hex.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
};

struct Brush {
    std::string_view id;  // its words are under "editor.<mode>.brush.<id>"
    gfx::Color color;     // of a stroke that is under way
    bool single = false;  // it goes only where the stroke ends, and does not fill
};

struct CellLabel {
    Cell cell;
    int number = 0;
};

// The cells of a map that is being edited. They form a convex shape.
class EditedGround {
public:
    virtual ~EditedGround() = default;

    [[nodiscard]] virtual std::span<const Brush> brushes() const = 0;

    // The steps to a cell's neighbours.
    [[nodiscard]] virtual std::span<const Cell> sides() const = 0;
    [[nodiscard]] virtual Point centre_of(Cell cell) const = 0;
    [[nodiscard]] virtual bool contains(Cell cell) const = 0;

    // These take only cells that it contains.
    [[nodiscard]] virtual std::size_t brush_at(Cell cell) const = 0;
    virtual void paint(std::span<const Cell> cells, std::size_t brush) = 0;

    // What the picture does not tell.
    [[nodiscard]] virtual std::vector<CellLabel> labels() const = 0;
};

// The straightest way from side to side, without its first cell. It may leave the map.
[[nodiscard]] std::vector<Cell> cells_between(const EditedGround& ground, Cell from, Cell to);

// All that can be reached from a cell over ground of its kind.
[[nodiscard]] std::vector<Cell> region_of(const EditedGround& ground, Cell start);

}  // namespace leyline::editor
