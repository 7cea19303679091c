#include "shared/modes/tanabata/model/crafting.hpp"

#include <numeric>

#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {
namespace {

using Needs = std::vector<const TowerKind*>;

bool meet_need(Needs& needs, const Recipe& recipe, const Tower* tower) {
    if (tower == nullptr || (recipe.merge && !tower->temporary)) return false;
    const auto need = std::ranges::find(needs, tower->kind);
    if (need == needs.end()) return false;
    needs.erase(need);
    return true;
}

// What the recipe still needs beside these picks; empty if one of them does not fit.
std::optional<Needs> needs_after(const Board& board, const Recipe& recipe, std::span<const Hex> picks) {
    Needs needs = recipe.ingredients;
    for (const Hex hex : picks) {
        const bool fits = meet_need(needs, recipe, board.tower_at(hex)) && std::ranges::count(picks, hex) == 1;
        if (!fits) return std::nullopt;
    }
    return needs;
}

// Takes the towers of least rank first.
template <typename Rank>
std::vector<Hex> fill_group(const Board& board, const Recipe& recipe, std::vector<Hex> group, Rank rank) {
    std::optional<Needs> needs = needs_after(board, recipe, group);
    if (!needs) return {};
    std::vector<const Tower*> spare;
    for (const Tower& tower : board.towers) {
        if (can_serve(recipe, tower) && std::ranges::count(group, tower.hex) == 0) spare.push_back(&tower);
    }
    std::ranges::stable_sort(spare, {}, [rank](const Tower* tower) { return rank(*tower); });
    for (const Tower* tower : spare) {
        if (meet_need(*needs, recipe, tower)) group.push_back(tower->hex);
    }
    return needs->empty() ? group : std::vector<Hex>{};
}

}  // namespace

bool can_serve(const Recipe& recipe, const Tower& tower) {
    return (tower.temporary || !recipe.merge) && std::ranges::count(recipe.ingredients, tower.kind) > 0;
}

Prospect prospect_of(const Board& board, const Recipe& recipe) {
    Prospect prospect{.recipe = &recipe, .missing = recipe.ingredients};
    for (const Tower& tower : board.towers) {
        if (!can_serve(recipe, tower)) continue;
        prospect.candidates.push_back(tower.hex);
        meet_need(prospect.missing, recipe, &tower);
    }
    prospect.refusal = prospect.missing.empty() ? judge_price(board, recipe, complete_group(board, recipe))
                                                : pb::REFUSAL_MISSING_INGREDIENTS;
    return prospect;
}

std::vector<Prospect> prospects(const Board& board) {
    Needs temporary;
    for (const Tower& tower : board.towers) {
        if (tower.temporary) temporary.push_back(tower.kind);
    }
    std::vector<Prospect> found;
    for (const Recipe& recipe : board.catalog->recipes()) {
        if (!recipe.merge || std::ranges::count(temporary, recipe.ingredients[0]) >= std::ssize(recipe.ingredients)) {
            found.push_back(prospect_of(board, recipe));
        }
    }
    return found;
}

std::vector<Hex> complete_group(const Board& board, const Recipe& recipe, std::vector<Hex> picks) {
    const auto cheapest = [](const Tower& tower) { return tower.temporary ? static_cast<int>(tower.marked) : 2; };
    const auto without_keep = [](const Tower& tower) { return tower.marked ? 0 : 1 + tower.temporary; };
    std::vector<Hex> group = fill_group(board, recipe, picks, cheapest);
    if (group.empty() || judge_price(board, recipe, group) != pb::REFUSAL_NO_KEEP_FREE) return group;
    return fill_group(board, recipe, std::move(picks), without_keep);
}

const Recipe* recipe_for(const Board& board, std::string_view result, std::span<const Hex> group) {
    for (const Recipe& recipe : board.catalog->recipes()) {
        const bool named_so = recipe.ingredients.size() == group.size() && recipe.result->id() == result;
        if (named_so && needs_after(board, recipe, group)) return &recipe;
    }
    return nullptr;
}

pb::Refusal judge_price(const Board& board, const Recipe& recipe, std::span<const Hex> group) {
    if (recipe.ore > 0 && ore_that_would_pay(board, recipe.ore).empty()) return pb::REFUSAL_NOT_ENOUGH_ORE;
    const auto any = [&](bool Tower::* flag) {
        return std::ranges::any_of(group, [&](Hex hex) { return board.tower_at(hex)->*flag; });
    };
    const bool short_of_keeps = any(&Tower::temporary) && !any(&Tower::marked) && keeps_left(board) <= 0;
    return short_of_keeps ? pb::REFUSAL_NO_KEEP_FREE : pb::REFUSAL_NONE;
}

std::vector<Withdrawal> ore_that_would_pay(const Board& board, double price) {
    std::vector<int> richest(board.deposits.size());
    std::iota(richest.begin(), richest.end(), 0);
    std::ranges::stable_sort(richest, std::greater{}, [&board](int i) { return board.deposits[i].current_reserve; });
    std::vector<Withdrawal> withdrawals;
    for (const int deposit : richest) {
        if (price <= 0) break;
        withdrawals.push_back({deposit, std::min(price, board.deposits[deposit].current_reserve)});
        price -= withdrawals.back().ore;
    }
    return price <= 0 ? withdrawals : std::vector<Withdrawal>{};
}

void pay_ore(Board& board, double price) {
    for (const Withdrawal& withdrawal : ore_that_would_pay(board, price)) {
        board.deposits[withdrawal.deposit].current_reserve -= withdrawal.ore;
    }
}

void craft(Board& board, const Recipe& recipe, std::span<const Hex> group) {
    pay_ore(board, recipe.ore);
    int mvp = 0;
    bool uses_keep = false;
    for (const Hex hex : group) {
        Tower& tower = board.towers[board.occupants[hex] - 1];
        mvp += tower.mvp;
        uses_keep = uses_keep || tower.temporary;
        tower = {.id = tower.id, .kind = &board.catalog->wall(), .hex = hex};
    }
    const auto count = static_cast<int>(group.size());
    Tower& result = board.towers[board.occupants[group.front()] - 1];
    result.kind = recipe.result;
    result.mvp = (mvp + count - 1) / count;
    board.standing.keeps_spent += static_cast<int>(uses_keep);
    rewire(board);
}

}  // namespace leyline::tanabata
