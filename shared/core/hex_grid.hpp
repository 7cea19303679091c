#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "shared/core/geometry.hpp"

namespace leyline {

// A pointy-top hex in axial coordinates. q grows to the east and r to the south-east.
struct Hex {
    int q = 0;
    int r = 0;

    friend constexpr bool operator==(Hex, Hex) = default;
    friend constexpr Hex operator+(Hex a, Hex b) { return {a.q + b.q, a.r + b.r}; }
    friend constexpr Hex operator-(Hex a, Hex b) { return {a.q - b.q, a.r - b.r}; }
    friend constexpr Hex operator*(Hex a, int factor) { return {a.q * factor, a.r * factor}; }
};

// East, and on clockwise as y grows downward.
inline constexpr std::array<Hex, 6> kHexSides{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

inline constexpr double kHexRowHeight = 0.8660254037844386;

[[nodiscard]] constexpr int steps_between(Hex a, Hex b) {
    const Hex way = a - b;
    return std::max({way.q, -way.q, way.r, -way.r, way.q + way.r, -way.q - way.r});
}

// Neighbouring centres are 1 apart.
[[nodiscard]] constexpr Point centre(Hex hex) { return {hex.q + hex.r * 0.5, hex.r * kHexRowHeight}; }

[[nodiscard]] Hex hex_at(Point point);

// Both ends included.
[[nodiscard]] std::vector<Hex> hex_line(Hex from, Hex to);

// Clockwise from the eastern corner. A ring of radius 0 is its middle.
[[nodiscard]] std::vector<Hex> hex_ring(Hex middle, int radius);

// Ring after ring, from the middle outward.
[[nodiscard]] std::vector<Hex> hex_disc(Hex middle, int radius);

// A cell for every hex whose coordinates are both from -Reach to Reach.
template <typename Cell, int Reach>
struct HexGrid {
    static constexpr int kWidth = 2 * Reach + 1;
    static constexpr int kSize = kWidth * kWidth;

    std::array<Cell, kSize> cells{};  // row by row

    [[nodiscard]] static constexpr bool contains(Hex hex) {
        return hex.q >= -Reach && hex.q <= Reach && hex.r >= -Reach && hex.r <= Reach;
    }
    [[nodiscard]] static constexpr int index(Hex hex) { return (hex.r + Reach) * kWidth + hex.q + Reach; }
    [[nodiscard]] static constexpr Hex hex(int index) { return {index % kWidth - Reach, index / kWidth - Reach}; }

    Cell& operator[](Hex hex) { return cells[index(hex)]; }
    const Cell& operator[](Hex hex) const { return cells[index(hex)]; }

    // A blank cell for any hex beyond the grid.
    [[nodiscard]] Cell at(Hex hex) const { return contains(hex) ? (*this)[hex] : Cell{}; }

    friend bool operator==(const HexGrid&, const HexGrid&) = default;
};

}  // namespace leyline
