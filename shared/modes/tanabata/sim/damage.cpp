#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void slay(World& world, GunIndex gun, Enemy& enemy) {
    const int level = level_of(world).level;
    ++world.score.kills;
    ++world.score.killed;
    dismiss(world, enemy);
    world.report({.kind = pb::EVENT_KIND_KILLED, .source = world.id_of(gun), .target = enemy.id});
    if (const int reached = level_of(world).level; reached > level) {
        world.report({.kind = pb::EVENT_KIND_LEVEL_UP, .amount = static_cast<std::uint32_t>(reached)});
    }
    credit_kill(world, gun);
    if (!enemy.figures.boss) return;
    ++world.score.bosses;
    heal_for_boss(world);
    reward_boss(world, enemy);
}

void react(World& world, Enemy& enemy, double damage) {
    const pb::Abilities& abilities = world.content().abilities();
    if (enemy.has(pb::ABILITY_REACTIVE_ARMOR)) {
        enemy.traits.reactive_stacks =
            std::min(enemy.traits.reactive_stacks + 1, static_cast<int>(abilities.reactive_most_stacks()));
        enemy.reactive_until = world.tick + nearest_ticks(abilities.reactive_duration());
    }
    if (enemy.has(pb::ABILITY_FLOOD)) loose_floods(world, enemy);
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
    const double damage = std::max(1.0, round_down(exact_damage * (1 + enemy.totals.exposure)));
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

double armor_met(const World& world, const pb::TowerSpec& spec, const Enemy& enemy) {
    if (!spec.meets_weaker_armor()) return armor_of(world, enemy, spec.damage_type());
    return std::min(armor_of(world, enemy, pb::DAMAGE_TYPE_PHYSICAL), armor_of(world, enemy, pb::DAMAGE_TYPE_MAGICAL));
}

void execute_if_weak(World& world, GunIndex gun, Enemy& enemy) {
    const double share = world.guns[gun].kind->spec.execute_below();
    if (enemy.gone || enemy.figures.boss || enemy.health >= share * enemy.figures.max_health) return;
    world.tallies[gun].damage += std::ceil(std::exchange(enemy.health, 0));
    world.report({.kind = pb::EVENT_KIND_EXECUTED, .source = world.id_of(gun), .target = enemy.id});
    slay(world, gun, enemy);
}

// Those that it kills do not explode in turn, which bounds the work of one hit.
void explode(World& world, GunIndex gun, const Enemy& slain) {
    const pb::TowerSpec& spec = world.guns[gun].kind->spec;
    const Point at = world.position(slain);
    world.report({.kind = pb::EVENT_KIND_EXPLODED, .source = world.id_of(gun), .target = slain.id});
    for (Enemy& enemy : world.enemies) {
        if (enemy.gone || !within(at, world.position(enemy), spec.explosion_radius())) continue;
        wound(world, gun, enemy, slain.figures.max_health * spec.explosion_share(), {.kind = pb::EVENT_KIND_HIT});
    }
}

}  // namespace

bool hit(World& world, GunIndex gun, Enemy& enemy, double damage, ProjectileId projectile) {
    Gun& striker = world.guns[gun];
    const pb::TowerSpec& spec = striker.kind->spec;
    if (enemy.has(pb::ABILITY_EVASION) && !striker.figures.true_aim &&
        world.combat_random.chance(world.wave().evasion_chance())) {
        world.report(
            {.kind = pb::EVENT_KIND_EVADED, .source = world.id_of(gun), .target = enemy.id, .projectile = projectile});
        return false;
    }
    damage *= armor_multiplier(world.content().combat(), armor_met(world, spec, enemy));
    if (enemy.kind->flying()) damage *= or_one(spec.flyer_multiplier());
    if (!wound(world, gun, enemy, damage, {.kind = pb::EVENT_KIND_HIT, .projectile = projectile})) return false;
    execute_if_weak(world, gun, enemy);
    if (enemy.gone && spec.explosion_share() > 0) explode(world, gun, enemy);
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
