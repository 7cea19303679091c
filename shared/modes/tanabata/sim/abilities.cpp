#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void time_rush(World& world, Enemy& enemy) {
    const pb::Abilities& abilities = world.content().abilities();
    if (enemy.rush_until != Ticks{}) {
        if (enemy.rush_until > world.tick) return;
        enemy.rush_until = {};
        enemy.rush_at = world.tick + nearest_ticks(abilities.rush_cooldown());
    } else {
        if (enemy.rush_at > world.tick || enemy.burden.bashed) return;
        enemy.rush_until = world.tick + nearest_ticks(abilities.rush_duration());
        world.report({.kind = pb::EVENT_KIND_RUSHED, .target = enemy.id});
    }
    reassess(world, enemy);
}

void time_reflection(World& world, Enemy& enemy) {
    if (enemy.layers > 0 || enemy.layers_at > world.tick) return;
    enemy.layers = static_cast<int>(world.content().abilities().reflection_layers());
    if (enemy.layers > 0) world.report({.kind = pb::EVENT_KIND_SHIELDED, .target = enemy.id});
}

void disarm_around(World& world, const Enemy& enemy) {
    const pb::Abilities& abilities = world.content().abilities();
    const Ticks until = world.tick + nearest_ticks(abilities.disarm_duration());
    for (Gun& gun : world.guns) {
        if (std::cmp_greater(steps_between(gun.hex, enemy.hex), abilities.disarm_radius())) continue;
        gun.disarmed_until = until;
        world.towers[gun.tower].disarmed = true;
    }
}

void regenerate(const World& world, Enemy& enemy, int healers) {
    const pb::Abilities& abilities = world.content().abilities();
    const double gifts =
        enemy.reactive_stacks * abilities.reactive_regeneration() + healers * abilities.healer_regeneration();
    double rate = enemy.figures.regeneration + gifts * world.setting.difficulty->regeneration_multiplier();
    if (enemy.has(pb::ABILITY_HUS)) rate *= 1 + abilities.hus_bonus() * (1 - enemy.health / enemy.figures.max_health);
    rate *= std::max(0.0, 1 - world.content().combat().jade_regeneration_cut() * enemy.burden.jade_stacks);
    enemy.health = std::min(enemy.figures.max_health, enemy.health + rate / kTicksPerSecond);
}

bool heals(const Enemy& enemy) { return enemy.has(pb::ABILITY_HEALER_AURA) && !enemy.gone; }

}  // namespace

void update_enemies(World& world) {
    const bool any_healer = std::ranges::any_of(world.enemies, heals);
    for (Enemy& enemy : world.enemies) {
        if (!enemy.gone) tick_afflictions(world, enemy);
        if (enemy.gone) continue;
        if (enemy.reactive_until <= world.tick) enemy.reactive_stacks = 0;
        if (enemy.has(pb::ABILITY_RUSH)) time_rush(world, enemy);
        if (enemy.has(pb::ABILITY_REFLECTION)) time_reflection(world, enemy);
        if (enemy.has(pb::ABILITY_DISARM)) disarm_around(world, enemy);
        if (enemy.health < enemy.figures.max_health) {
            regenerate(world, enemy, any_healer ? healers_near(world, enemy) : 0);
        }
    }
}

bool taunts(const World& world, const Enemy& enemy) {
    if (!enemy.has(pb::ABILITY_AGGRO)) return false;
    const Ticks rest = nearest_ticks(world.content().abilities().aggro_cooldown());
    return (world.tick - enemy.born) % (rest + nearest_ticks(world.content().abilities().aggro_duration())) >= rest;
}

int healers_near(const World& world, const Enemy& enemy) {
    const auto radius = static_cast<int>(world.content().abilities().healer_radius());
    return static_cast<int>(std::ranges::count_if(world.enemies, [&](const Enemy& other) {
        return heals(other) && other.id != enemy.id && steps_between(other.hex, enemy.hex) <= radius;
    }));
}

}  // namespace leyline::tanabata
