#pragma once

#include <cstdint>

#include "shared/core/hex_grid.hpp"

namespace leyline {

// A* between neighbouring open hexes, each step costing 1. Appends the way, without its start, and says whether there
// is one. Ties break in a fixed order. No hex on the grid's border may be open.
//
// A step raises cost plus estimate by 0, 1 or 2, so three stacks take the place of find_path's heap.
template <int Reach>
bool append_hex_path(const HexGrid<bool, Reach>& open, Hex start, Hex goal, std::vector<Hex>& way) {
    using Grid = HexGrid<bool, Reach>;
    struct Lead {
        std::int8_t q;
        std::int8_t r;
    };
    struct Stack {
        std::array<Lead, Grid::kSize> leads;
        int size = 0;
    };
    HexGrid<std::int16_t, Reach> cost;  // 1 at the start; 0 until a hex is reached
    HexGrid<std::uint8_t, Reach> came_by;
    std::array<Stack, 3> stacks;
    const auto reach = [&](Hex hex, int new_cost, std::size_t side) {
        cost[hex] = static_cast<std::int16_t>(new_cost);
        came_by[hex] = static_cast<std::uint8_t>(side);
        Stack& stack = stacks[(new_cost + steps_between(hex, goal)) % 3];
        stack.leads[stack.size++] = {static_cast<std::int8_t>(hex.q), static_cast<std::int8_t>(hex.r)};
    };
    const auto expand = [&](Hex hex) {
        const int next_cost = cost[hex] + 1;
        for (std::size_t side = 0; side < kHexSides.size(); ++side) {
            const Hex next = hex + kHexSides[side];
            if (open[next] && (cost[next] == 0 || next_cost < cost[next])) reach(next, next_cost, side);
        }
    };

    reach(start, 1, 0);
    for (int level = 1 + steps_between(start, goal); cost[goal] == 0; ++level) {
        if (stacks[0].size + stacks[1].size + stacks[2].size == 0) return false;
        for (Stack& stack = stacks[level % 3]; stack.size > 0 && cost[goal] == 0;) {
            const Lead lead = stack.leads[--stack.size];
            expand({lead.q, lead.r});
        }
    }

    const auto first = static_cast<std::ptrdiff_t>(way.size());
    for (Hex hex = goal; hex != start; hex = hex - kHexSides[came_by[hex]]) way.push_back(hex);
    std::reverse(way.begin() + first, way.end());
    return true;
}

}  // namespace leyline
