#pragma once

#include <map>

#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata {

// The competent bot's rough idea of what a board is worth. It holds for the round in which it is made.
class Appraisal {
public:
    // `coming` is the ground route that the maze will soon have.
    Appraisal(const Board& board, const Route& coming);

    // Of a board without temporary towers. Only comparisons mean anything.
    [[nodiscard]] double worth(const Board& board) const;

    // Of a hex for an ordinary tower: about 1 at the heart of the maze.
    [[nodiscard]] double site_worth(Hex hex) const;

    // For each network, the share of its towers' appetite that its miners meet.
    [[nodiscard]] std::vector<double> nourishment(const Board& board) const;

private:
    // How many steps of each route are in reach.
    struct Cover {
        double ground = 0;
        double air = 0;
    };

    [[nodiscard]] Cover cover(Hex hex, const TowerKind& kind) const;
    [[nodiscard]] Cover cover(Hex hex, int range) const;
    [[nodiscard]] double chance_to_get(const TowerKind& kind, const std::vector<int>& owned) const;
    [[nodiscard]] double chance_to_craft(const Recipe& recipe, const std::vector<int>& owned) const;
    [[nodiscard]] double promise(const Board& board) const;

    const Catalog* catalog_;
    Hex stronghold_;
    Grid<Cover> traffic_;
    Cover heart_;
    std::vector<double> chance_to_roll_;  // by tower level, in the next few rounds
    mutable std::map<std::pair<int, int>, Cover> known_covers_;
};

}  // namespace leyline::tanabata
