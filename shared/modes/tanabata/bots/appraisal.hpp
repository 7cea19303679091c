#pragma once

#include <unordered_map>

#include "shared/modes/tanabata/bots/firepower.hpp"
#include "shared/modes/tanabata/bots/recipe_plans.hpp"

namespace leyline::tanabata {

// A copy without walls, routes or history, which is enough to appraise and much quicker to copy again.
[[nodiscard]] Board without_walls(const Board& board);

// A bot's rough idea of what a board is worth. It holds for the round in which it is made.
class Appraisal {
public:
    // `coming` is the ground route that the maze will soon have, and `stronghold` where most towers should stand.
    Appraisal(const Board& board, const Style& style, const Route& coming, Hex stronghold);

    [[nodiscard]] const RecipePlans& plans() const { return plans_; }

    // Of a board without temporary towers. Only ratios mean anything: it goes as the fourth power of the damage.
    [[nodiscard]] double worth(const Board& board) const;

    // Of a hex for an ordinary tower: about 1 at the heart of the maze.
    [[nodiscard]] double site_worth(Hex hex) const;

    // For each network, the share of its towers' appetite that its miners meet.
    [[nodiscard]] std::vector<double> nourishment(const Board& board) const;

private:
    struct Covers {
        Cover ground;
        Cover air;
    };

    [[nodiscard]] const Covers& covers(Hex hex, int range) const;
    [[nodiscard]] std::vector<double> nourishment(const Board& board, std::span<const Shooter> shooters) const;
    [[nodiscard]] double strength(const Board& board, std::vector<Shooter> shooters) const;
    [[nodiscard]] std::vector<double> gains_of_recipes(const Board& board) const;

    bool counts_ore_;
    RecipePlans plans_;
    std::vector<Hex> ground_route_;
    std::vector<Hex> coming_route_;
    std::vector<Hex> air_route_;
    mutable std::unordered_map<int, Covers> known_covers_;
    Hex stronghold_;
    Covers heart_;
};

}  // namespace leyline::tanabata
