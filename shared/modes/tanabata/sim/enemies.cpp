#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void time_rush(World& world, Enemy& enemy) {
    const pb::Abilities& abilities = world.content().abilities();
    if (enemy.rush_until != Ticks{}) {
        if (enemy.rush_until > world.tick && !enemy.silenced) return;
        enemy.rush_until = {};
        enemy.rush_at = world.tick + nearest_ticks(abilities.rush_cooldown());
    } else {
        if (enemy.rush_at > world.tick || enemy.totals.bashed) return;
        enemy.rush_until = world.tick + nearest_ticks(abilities.rush_duration());
        world.report({.kind = pb::EVENT_KIND_RUSHED, .target = enemy.id});
    }
    reassess(world, enemy);
}

void time_reflection(World& world, Enemy& enemy) {
    if (enemy.traits.layers > 0 || enemy.layers_at > world.tick) return;
    enemy.traits.layers = static_cast<int>(world.content().abilities().reflection_layers());
    if (enemy.traits.layers > 0) world.report({.kind = pb::EVENT_KIND_SHIELDED, .target = enemy.id});
}

void disarm_around(World& world, const Enemy& enemy) {
    const pb::Abilities& abilities = world.content().abilities();
    const Ticks until = world.tick + nearest_ticks(abilities.disarm_duration());
    for (Gun& gun : world.guns) {
        if (gun.figures.guarded || std::cmp_greater(steps_between(gun.hex, enemy.hex), abilities.disarm_radius()))
            continue;
        gun.disarmed_until = std::max(gun.disarmed_until, until);
        world.towers[gun.tower].disarmed = true;
    }
}

void use_abilities(World& world, Enemy& enemy) {
    if (enemy.has(pb::ABILITY_RUSH) || enemy.rush_until != Ticks{}) time_rush(world, enemy);
    if (enemy.has(pb::ABILITY_REFLECTION)) time_reflection(world, enemy);
    if (enemy.has(pb::ABILITY_DISARM)) disarm_around(world, enemy);
    if (enemy.has(pb::ABILITY_THUNDERBOLT)) time_thunderbolt(world, enemy);
}

void regenerate(const World& world, Enemy& enemy, int healers) {
    const pb::Abilities& abilities = world.content().abilities();
    const double gifts =
        enemy.traits.reactive_stacks * abilities.reactive_regeneration() + healers * abilities.healer_regeneration();
    double rate = enemy.figures.regeneration + gifts * world.setting.difficulty->regeneration_multiplier();
    if (enemy.has(pb::ABILITY_HUS)) rate *= 1 + abilities.hus_bonus() * (1 - enemy.health / enemy.figures.max_health);
    rate *= std::max(0.0, 1 - world.content().combat().jade_regeneration_cut() * enemy.totals.jade_stacks);
    enemy.health = std::min(enemy.figures.max_health, enemy.health + rate / kTicksPerSecond);
}

void count_healer(World& world, Hex at, int change) {
    const int radius = std::min(static_cast<int>(world.content().abilities().healer_radius()), Grid<bool>::kWidth);
    world.healers.resize(Grid<bool>::kSize);
    for_each_in_grid(at, radius, [&](Hex hex) {
        std::int16_t& count = world.healers[Grid<bool>::index(hex)];
        count = static_cast<std::int16_t>(count + change);
    });
}

}  // namespace

void run_enemies(World& world) {
    for (Enemy& enemy : world.enemies) {
        feel_wards(world, enemy);
        if (enemy.figures.abilities.has(pb::ABILITY_HEALER_AURA)) track_healer(world, enemy);
    }
    for (Enemy& enemy : world.enemies) {
        if (!enemy.gone) tick_afflictions(world, enemy);
        if (enemy.gone) continue;
        if (enemy.reactive_until <= world.tick) enemy.traits.reactive_stacks = 0;
        use_abilities(world, enemy);
        if (enemy.health < enemy.figures.max_health && !world.wards[enemy.hex].stops_healing)
            regenerate(world, enemy, healers_near(world, enemy));
    }
}

void track_healer(World& world, Enemy& enemy) {
    const bool heals = enemy.has(pb::ABILITY_HEALER_AURA) && !enemy.gone;
    if (heals && enemy.heals_around == enemy.hex) return;
    if (enemy.heals_around) count_healer(world, *enemy.heals_around, -1);
    enemy.heals_around.reset();
    if (heals) count_healer(world, enemy.heals_around.emplace(enemy.hex), 1);
}

}  // namespace leyline::tanabata
