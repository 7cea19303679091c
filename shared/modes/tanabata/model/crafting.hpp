#pragma once

#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata {

[[nodiscard]] bool can_serve(const Recipe& recipe, const Tower& tower);

// How a recipe or a merge stands on this board.
struct Prospect {
    const Recipe* recipe = nullptr;
    std::vector<Hex> candidates;            // every tower that could serve
    std::vector<const TowerKind*> missing;  // as often as each is lacking
    // MISSING_INGREDIENTS, NOT_ENOUGH_ORE, NO_KEEP_FREE or NONE. It does not look at the phase.
    pb::Refusal refusal = pb::REFUSAL_NONE;
};

[[nodiscard]] Prospect prospect_of(const Board& board, const Recipe& recipe);

// Every named recipe, then the merges whose towers are all on the board.
[[nodiscard]] std::vector<Prospect> prospects(const Board& board);

// Completes the player's picks, of which the first becomes the result, to a whole group; empty if that cannot be done.
// It prefers towers that would harden anyway, unless that needs a keep and none is free.
[[nodiscard]] std::vector<Hex> complete_group(const Board& board, const Recipe& recipe, std::vector<Hex> picks = {});

// Null if these towers do not make that result.
[[nodiscard]] const Recipe* recipe_for(const Board& board, std::string_view result, std::span<const Hex> group);

// NOT_ENOUGH_ORE, NO_KEEP_FREE or NONE, for a group that fits the recipe.
[[nodiscard]] pb::Refusal judge_price(const Board& board, const Recipe& recipe, std::span<const Hex> group);

struct Withdrawal {
    int deposit = 0;  // an index of Board::deposits
    double ore = 0;
};

// The ore that would pay, richest hex first; empty if the map holds too little.
[[nodiscard]] std::vector<Withdrawal> ore_that_would_pay(const Board& board, double price);

void pay_ore(Board& board, double price);

// Carries out a craft that has been judged. On a copy of the board it is a preview.
void craft(Board& board, const Recipe& recipe, std::span<const Hex> group);

}  // namespace leyline::tanabata
