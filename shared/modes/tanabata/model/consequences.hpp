#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// What a removal or a craft would cost, so that a client need only ask about a costly one (T109).
namespace leyline::tanabata {

struct Consequences {
    std::vector<Hex> lose_power;    // attack towers that stay, and would no longer reach a miner
    bool result_unpowered = false;  // a craft's result would reach no miner, though an ingredient does
    bool wastes_placement = false;  // the tower removed was rolled in this BUILD
    bool loses_tower = false;       // the tower removed is a kept attack tower or miner
    Route route;                    // afterwards

    [[nodiscard]] bool costly() const {
        return !lose_power.empty() || result_unpowered || wastes_placement || loses_tower;
    }
};

// A hex without a tower costs nothing.
[[nodiscard]] Consequences consequences_of_removal(const Board& board, Hex hex);

// For a group that fits the recipe. Power is judged as it will be when the unmarked towers have hardened.
[[nodiscard]] Consequences consequences_of_craft(const Board& board, const Recipe& recipe, std::span<const Hex> group);

}  // namespace leyline::tanabata
