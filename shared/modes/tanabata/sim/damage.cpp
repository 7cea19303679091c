#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void slay(World& world, GunIndex gun, Enemy& enemy) {
    const int level = level_of(world).level;
    ++world.score.kills;
    dismiss(world, enemy);
    world.report({.kind = pb::EVENT_KIND_KILLED, .source = world.id_of(gun), .target = enemy.id});
    if (const int reached = level_of(world).level; reached > level) {
        world.report({.kind = pb::EVENT_KIND_LEVEL_UP, .amount = static_cast<std::uint32_t>(reached)});
    }
    if (world.wave().boss()) reward_boss(world, enemy);
}

void react(World& world, Enemy& enemy, double damage) {
    const pb::Abilities& abilities = world.content().abilities();
    if (enemy.has(pb::ABILITY_REACTIVE_ARMOR)) {
        enemy.traits.reactive_stacks =
            std::min(enemy.traits.reactive_stacks + 1, static_cast<int>(abilities.reactive_most_stacks()));
        enemy.reactive_until = world.tick + nearest_ticks(abilities.reactive_duration());
    }
    if (!enemy.has(pb::ABILITY_KRAKEN_SHELL)) return;
    enemy.kraken_damage += damage;
    if (enemy.kraken_damage < abilities.kraken_damage()) return;
    if (!enemy.afflictions.empty()) world.report({.kind = pb::EVENT_KIND_CLEANSED, .target = enemy.id});
    enemy.kraken_damage = 0;
    enemy.afflictions.clear();
    reassess(world, enemy);
}

// Steps 2 to 4 of T46, which hits and ticks share. False if a layer took it.
bool wound(World& world, GunIndex gun, Enemy& enemy, double exact_damage, Event event) {
    event.source = world.id_of(gun);
    event.target = enemy.id;
    if (enemy.traits.layers > 0) {
        --enemy.traits.layers;
        enemy.layers_at = world.tick + nearest_ticks(world.content().abilities().reflection_cooldown());
        event.kind = pb::EVENT_KIND_REFLECTED;
        world.report(event);
        return false;
    }
    const double damage = std::max(1.0, round_down(exact_damage));
    world.tallies[gun].damage += std::min(damage, std::ceil(enemy.health));
    enemy.health -= damage;
    event.amount = static_cast<std::uint32_t>(std::min(damage, 1e9));
    world.report(event);
    if (enemy.health <= 0) {
        slay(world, gun, enemy);
    } else {
        react(world, enemy, damage);
    }
    return true;
}

}  // namespace

bool hit(World& world, GunIndex gun, Enemy& enemy, double damage, ProjectileId projectile) {
    if (enemy.has(pb::ABILITY_EVASION) && world.combat_random.chance(world.wave().evasion_chance())) {
        world.report(
            {.kind = pb::EVENT_KIND_EVADED, .source = world.id_of(gun), .target = enemy.id, .projectile = projectile});
        return false;
    }
    Gun& striker = world.guns[gun];
    damage *= armor_multiplier(world.content().combat(), armor_of(world, enemy, striker.kind->spec.damage_type()));
    if (!wound(world, gun, enemy, damage, {.kind = pb::EVENT_KIND_HIT, .projectile = projectile})) return false;
    if (enemy.has(pb::ABILITY_UNTOUCHABLE) && striker.kind->aims()) {
        striker.hindered_until = world.tick + nearest_ticks(world.content().abilities().untouchable_duration());
        world.towers[striker.tower].hindered = true;
    }
    if (!enemy.gone) afflict(world, gun, enemy);
    return true;
}

void hurt_over_time(World& world, GunIndex gun, Enemy& enemy, double damage, pb::EventKind kind) {
    wound(world, gun, enemy, damage, {.kind = kind});
}

}  // namespace leyline::tanabata
