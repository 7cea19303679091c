#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {

void time_thunderbolt(World& world, const Enemy& enemy) {
    const pb::Abilities& abilities = world.content().abilities();
    const Ticks age = world.tick - enemy.born;
    if (age == Ticks{} || age % std::max(Ticks{1}, nearest_ticks(abilities.thunderbolt_cooldown())) != Ticks{}) return;
    Gun* struck = nullptr;
    double most = 0;
    for (std::size_t i = 0; i < world.guns.size(); ++i) {
        if (world.tallies[i].damage <= most || world.guns[i].disarmed_until > world.tick) continue;
        most = world.tallies[i].damage;
        struck = &world.guns[i];
    }
    if (struck == nullptr) return;
    Tower& tower = world.towers[struck->tower];
    const bool guarded = struck->figures.guarded;
    world.report({.kind = guarded ? pb::EVENT_KIND_GUARDED : pb::EVENT_KIND_THUNDERBOLT,
                  .source = tower.id,
                  .target = enemy.id});
    if (guarded) return;
    struck->disarmed_until = world.tick + nearest_ticks(abilities.thunderbolt_duration());
    tower.disarmed = true;
}

void loose_floods(World& world, Enemy& enemy) {
    const pb::Abilities& abilities = world.content().abilities();
    const auto floods = static_cast<int>(abilities.floods());
    const double lost = 1 - enemy.health / enemy.figures.max_health;
    const int due = std::min(floods, static_cast<int>(round_down(lost * (floods + 1))));
    while (enemy.floods < due) {
        for (const Network& network : world.circuit.networks) {
            for (const Network::Mine& mine : network.mines) {
                world.deposits[mine.deposit].current_reserve *= 1 - abilities.flood_ore_share();
            }
        }
        world.auras_stale = true;
        enemy.afflictions.clear();
        reassess(world, enemy);
        world.report(
            {.kind = pb::EVENT_KIND_FLOOD, .target = enemy.id, .amount = static_cast<std::uint32_t>(++enemy.floods)});
    }
}

}  // namespace leyline::tanabata
