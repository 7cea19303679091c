#include "client/modes/tanabata/hud/lesson_places.hpp"

#include "client/modes/tanabata/input/sketch.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata::front {
namespace {

// Outweighs any stretch of the route.
constexpr int kWired = 1000;

// Steps of the route that a base tower here would cover, less a little for each hex between them.
int coverage(const Board& board, const Route& route, Hex hex) {
    const auto range = static_cast<int>(board.catalog->base_tower(board.content().families(0), 1).spec.range());
    int covered = 0;
    int nearest = kGreatestRadius;
    for (const Hex step : route.hexes) {
        covered += steps_between(step, hex) <= range ? 1 : 0;
        nearest = std::min(nearest, steps_between(step, hex));
    }
    return 4 * covered - nearest;
}

// Of a tower that is placed here, and so may bend the route.
int coverage_once_placed(const Board& board, Hex hex) { return coverage(board, *route_with_tower(board, hex), hex); }

bool beside(const Board& board, Hex hex, const std::function<bool(const Tower&)>& fits) {
    return std::ranges::any_of(kHexSides, [&](Hex side) {
        const Tower* tower = board.tower_at(hex + side);
        return tower != nullptr && fits(*tower);
    });
}

bool beside_miner(const Board& board, Hex hex) {
    return beside(board, hex, [](const Tower& tower) { return tower.kind->role == Role::Miner; });
}

std::optional<Hex> best_of(const std::vector<Hex>& hexes, const std::function<int(Hex)>& worth) {
    if (hexes.empty()) return std::nullopt;
    return std::ranges::max(hexes, {}, worth);
}

std::vector<Hex> legal(const Board& board, std::vector<Hex> hexes, bool for_miner) {
    std::erase_if(hexes, [&](Hex hex) { return judge_site(board, hex, for_miner) != pb::REFUSAL_NONE; });
    return hexes;
}

bool in_line_with_miner(const Board& board, Hex hex) {
    return std::ranges::any_of(board.towers, [&](const Tower& tower) {
        const Hex way = tower.hex - hex;
        const bool on_an_axis = way.q == 0 || way.r == 0 || way.q == -way.r;
        return tower.kind->role == Role::Miner && on_an_axis &&
               steps_between(hex, tower.hex) <= static_cast<int>(board.content().economy().miner_reach());
    });
}

}  // namespace

std::optional<Hex> place_for_miner(const Board& board) {
    std::vector<Hex> ore;
    ore.reserve(board.deposits.size());
    for (const Deposit& deposit : board.deposits) ore.push_back(deposit.hex);
    return best_of(legal(board, ore, true), [&](Hex hex) {
        const bool feeds = beside(board, hex, [](const Tower& tower) { return tower.kind->role == Role::Attack; });
        return coverage_once_placed(board, hex) + (feeds ? kWired : 0) +
               (in_line_with_miner(board, hex) ? 2 * kWired : 0);
    });
}

std::optional<Hex> place_for_gem(const Board& board) {
    std::vector<Hex> near;
    for (const Tower& tower : board.towers) {
        if (tower.kind->role == Role::Wall || !powered(board, tower)) continue;
        for (const Hex side : kHexSides) near.push_back(tower.hex + side);
    }
    if (const std::optional<Hex> ore = near.empty() ? place_for_miner(board) : std::nullopt) near = hex_ring(*ore, 1);
    return best_of(legal(board, near, false), [&](Hex hex) {
        return coverage_once_placed(board, hex) + (beside_miner(board, hex) ? kWired : 0) -
               (board.deposit_at(hex) != nullptr ? 8 : 0);
    });
}

std::optional<Hex> place_for_detour(const Board& board) {
    std::vector<Hex> bare = board.ground_route.hexes;
    std::erase_if(bare, [&](Hex hex) { return board.deposit_at(hex) != nullptr; });
    const auto gem = std::ranges::find(board.towers, Role::Attack, [](const Tower& tower) { return tower.kind->role; });
    return best_of(legal(board, bare, false), [&](Hex hex) {
        constexpr int kWellCovered = 12;
        const Route route = *route_with_tower(board, hex);
        const int covered = gem != board.towers.end() ? std::min(coverage(board, route, gem->hex), kWellCovered) : 0;
        return kWired * covered + 2 * kGreatestRadius * route.steps() - steps_between(hex, {});
    });
}

std::optional<Hex> place_on_blueprint(const Board& board) {
    const pb::Map& map = *board.setting.map;
    if (map.blueprints().empty()) return std::nullopt;
    const std::vector<Hex> open =
        legal(board, fit_blueprint(board, hexes_of(map.blueprints(0))).to_build, board.standing.miner_next);
    return open.empty() ? std::nullopt : std::optional{open.front()};
}

std::optional<Hex> tower_to_keep(const Board& board) {
    std::vector<Hex> fresh;
    for (const Tower& tower : board.towers) {
        if (tower.temporary && !tower.marked && tower.kind->role == Role::Attack) fresh.push_back(tower.hex);
    }
    const std::optional<Hex> ore = place_for_miner(board);
    return best_of(fresh, [&](Hex hex) {
        const bool fed = beside(board, hex, [&](const Tower& tower) {
            return (tower.marked || !tower.temporary) && powered(board, tower);
        });
        return coverage(board, board.ground_route, hex) + (fed ? 2 * kWired : 0) +
               (ore && steps_between(*ore, hex) == 1 ? kWired : 0);
    });
}

}  // namespace leyline::tanabata::front
