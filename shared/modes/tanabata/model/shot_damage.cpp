#include "shared/modes/tanabata/model/shot_damage.hpp"

#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {
namespace {

// All the networks' if `only` is null. Empty if none of it has ore left.
std::vector<Deposit> mined_ore(const Board& board, const Network* only) {
    std::vector<Deposit> ore;
    for (const Network& network : board.circuit.networks) {
        if (only != nullptr && only != &network) continue;
        for (const Network::Mine& mine : network.mines) ore.push_back(board.deposits[mine.deposit]);
    }
    if (std::ranges::all_of(ore, [&board](const Deposit& deposit) { return depleted(board, deposit); })) ore.clear();
    return ore;
}

ShotDamage break_down(const Board& board, const TowerKind& kind, const TowerFigures& figures, const Network* network) {
    const pb::Combat& combat = board.content().combat();
    std::vector<Deposit> ore = mined_ore(board, network);
    if (ore.empty()) ore = board.deposits;
    double current = 0;
    double most = 0;
    std::optional<FigureSpan> scarcity;
    for (const Deposit& deposit : ore) {
        current += deposit.current_reserve;
        most += deposit.max_reserve;
        if (depleted(board, deposit)) continue;
        const double paid = scarcity_multiplier(combat, kind, deposit.current_reserve);
        const FigureSpan before = scarcity.value_or(FigureSpan{paid, paid});
        scarcity = {std::min(before.least, paid), std::max(before.most, paid)};
    }
    ShotDamage shot{.base = kind.spec.damage(),
                    .kills = figures.kill_bonus,
                    .scarcity = scarcity.value_or(FigureSpan{}),
                    .network = network_multiplier(combat, current, most),
                    .mvp = figures.mvp_multiplier,
                    .aura = figures.damage_bonus};
    const auto total = [&shot](double paid) {
        return round_down((shot.base + shot.kills) * paid * shot.network * shot.mvp) + shot.aura;
    };
    shot.least = total(shot.scarcity.least);
    shot.most = total(shot.scarcity.most);
    return shot;
}

}  // namespace

ShotDamage shot_damage(const Board& board, const Tower& tower) {
    return break_down(board, *tower.kind, tower_figures(board, tower),
                      powered(board, tower) ? network_of(board, tower) : nullptr);
}

ShotDamage shot_damage(const Board& board, const TowerKind& kind) { return break_down(board, kind, {}, nullptr); }

}  // namespace leyline::tanabata
