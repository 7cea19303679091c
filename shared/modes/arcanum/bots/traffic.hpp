#pragma once

#include <bitset>

#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum {

// Each route must be held by itself. Those past this many are counted with earlier ones.
inline constexpr std::size_t kMostLanes = 6;
using ByLane = std::array<double, kMostLanes>;

// What a tower on some plot sees of the road.
struct Coverage {
    double range = 0;
    double tiles = 0;    // each counted by the share of enemies that cross it
    double touched = 0;  // the share of enemies that come into range at all
    ByLane lane_tiles{};
    std::bitset<128> roads;
};

// Where enemies will walk. It looks ahead to the opening of gates and short cuts, more so as that draws near.
class Traffic {
public:
    // Does nothing unless the roads, or the wait for new ones, have changed.
    void survey(const Board& board, int waves_ahead);

    [[nodiscard]] const Coverage& coverage(Tile plot, double range) const;
    [[nodiscard]] std::span<const Tile> plots() const { return plots_; }
    [[nodiscard]] const ByLane& lane_shares() const { return lane_shares_; }

private:
    Field field_;
    int waves_to_roads_ = 0;
    std::vector<Tile> plots_;
    ByLane lane_shares_{};
    MapGrid<std::vector<Coverage>> rings_;  // for each plot, by growing range
};

// The share of the fighting in which no event of the map stops a tower there.
[[nodiscard]] double uptime(const Board& board, Tile plot);

}  // namespace leyline::arcanum
