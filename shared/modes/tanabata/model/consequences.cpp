#include "shared/modes/tanabata/model/consequences.hpp"

#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

std::vector<Hex> cut_off(const Board& before, const Board& after) {
    std::vector<Hex> hexes;
    for (const Tower& tower : after.towers) {
        if (tower.kind->role == Role::Attack && !has_miner(after, tower) && has_miner(before, tower)) {
            hexes.push_back(tower.hex);
        }
    }
    return hexes;
}

}  // namespace

Consequences consequences_of_removal(const Board& board, Hex hex) {
    const Tower* tower = board.tower_at(hex);
    if (tower == nullptr) return {.route = board.ground_route};
    Board after = board;
    std::erase(after.towers, *tower);
    rewire(after);
    return {.lose_power = cut_off(board, after),
            .wastes_placement = tower->temporary && tower->kind->role == Role::Attack,
            .loses_tower = !tower->temporary && tower->kind->role != Role::Wall,
            .route = route_without_tower(board, hex)};
}

Consequences consequences_of_craft(const Board& board, const Recipe& recipe, std::span<const Hex> group) {
    Board after = board;
    craft(after, recipe, group);
    harden(after);
    Consequences costs{.lose_power = cut_off(after_selection(board), after), .route = board.ground_route};
    std::erase(costs.lose_power, group.front());
    costs.result_unpowered =
        !has_miner(after, *after.tower_at(group.front())) &&
        std::ranges::any_of(group, [&](Hex hex) { return has_miner(board, *board.tower_at(hex)); });
    return costs;
}

}  // namespace leyline::tanabata
