#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

// Debug commands can repeat waves without end, and every snapshot after a wave carries the whole history.
constexpr std::size_t kMostHistoryRows = 1000;

}  // namespace

void record_wave(World& world) {
    History& history = world.history;
    if (history.waves.size() < kMostHistoryRows) {
        history.waves.push_back({.wave = world.standing.wave,
                                 .killed = world.score.killed,
                                 .leaked = world.score.leaked,
                                 .health_lost = world.health_lost,
                                 .health = world.score.health,
                                 .route_steps = world.ground_route.steps(),
                                 .ore = reserves_of_all_networks(world).current});
    }
    for (const Tally& tally : world.tallies) {
        const Tower* tower = with_id(world.towers, tally.tower);
        if (tally.damage <= 0 || tower == nullptr) continue;
        const auto known = std::ranges::find_if(
            history.towers, [tower](const RunDamage& row) { return row.kind == tower->kind && row.hex == tower->hex; });
        if (known != history.towers.end()) {
            known->damage += tally.damage;
        } else {
            history.towers.push_back({tower->kind, tower->hex, tally.damage});
        }
    }
    std::ranges::stable_sort(history.towers, std::greater{}, &RunDamage::damage);
    history.towers.resize(std::min(history.towers.size(), kMostHistoryRows));
}

}  // namespace leyline::tanabata
