#pragma once

#include <bitset>

#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum {

// What a tower on some plot sees of the road.
struct Coverage {
    double range = 0;
    double tiles = 0;    // each counted by the share of enemies that cross it
    double touched = 0;  // the share of enemies that come into range at all
    std::bitset<128> roads;
};

// Where enemies will walk. While gates are shut it looks ahead to their opening, more so as that draws near.
class Traffic {
public:
    // Does nothing unless the roads, or the wait for the gates, have changed.
    void survey(const Board& board);

    [[nodiscard]] const Coverage& coverage(Tile plot, double range) const;
    [[nodiscard]] std::span<const Tile> plots() const { return plots_; }

private:
    Field field_;
    int waves_to_gates_ = 0;
    std::vector<Tile> plots_;
    MapGrid<std::vector<Coverage>> rings_;  // for each plot, by growing range
};

}  // namespace leyline::arcanum
