#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void blink(World& world, Enemy& enemy) {
    const pb::Abilities& abilities = world.content().abilities();
    if (enemy.totals.bashed || --enemy.blink_in > Ticks{0}) return;
    world.report(
        {.kind = pb::EVENT_KIND_BLINKED, .target = enemy.id, .amount = static_cast<std::uint32_t>(enemy.progress)});
    enemy.blink_in = nearest_ticks(abilities.blink_cooldown());
    enemy.progress += static_cast<int>(abilities.blink_hexes()) * defence::kStep;
    enemy.anchor = {.tick = world.tick, .progress = enemy.progress, .speed = enemy.pace};
}

void leak(World& world, Enemy& enemy) {
    int damage = enemy.leak_damage;
    if (enemy.figures.boss) {
        damage = std::max(1, static_cast<int>(round_down(damage * enemy.health / enemy.figures.max_health)));
    }
    if (enemy.kind->must_be_slain()) damage = std::max(damage, world.score.health);
    world.health_lost += std::min(damage, world.score.health);
    world.score.health = std::max(0, world.score.health - damage);
    ++world.score.leaked;
    world.report({.kind = pb::EVENT_KIND_LEAKED, .target = enemy.id, .amount = static_cast<std::uint32_t>(damage)});
    dismiss(world, enemy);
}

}  // namespace

void knock_back(World& world, GunIndex gun, Enemy& enemy) {
    const pb::TowerSpec& spec = world.guns[gun].kind->spec;
    const bool steady = enemy.steady_until > world.tick || enemy.figures.boss || enemy.has(pb::ABILITY_EFFECT_IMMUNITY);
    if (steady || !world.combat_random.chance(spec.knockback_chance())) return;
    world.report({.kind = pb::EVENT_KIND_KNOCKED_BACK,
                  .source = world.id_of(gun),
                  .target = enemy.id,
                  .amount = static_cast<std::uint32_t>(enemy.progress)});
    enemy.steady_until = world.tick + nearest_ticks(world.content().combat().knockback_rest());
    enemy.progress =
        std::max(0, enemy.progress - static_cast<int>(round_down(spec.knockback_hexes() * defence::kStep)));
    enemy.anchor = {.tick = world.tick, .progress = enemy.progress, .speed = enemy.pace};
    count_near(world, std::exchange(enemy.hex, world.route_of(*enemy.kind).hex_at(enemy.progress)), -1);
    count_near(world, enemy.hex, 1);
}

void move_enemies(World& world) {
    for (Enemy& enemy : world.enemies) {
        if (enemy.pace != enemy.anchor.speed) {
            enemy.anchor = {.tick = world.tick - Ticks{1}, .progress = enemy.progress, .speed = enemy.pace};
        }
        enemy.progress += enemy.pace;
        if (enemy.has(pb::ABILITY_BLINK)) blink(world, enemy);

        const Route& route = world.route_of(*enemy.kind);
        if (enemy.progress >= route.path.length()) {
            leak(world, enemy);
        } else if (const Hex hex = route.hex_at(enemy.progress); hex != enemy.hex) {
            count_near(world, std::exchange(enemy.hex, hex), -1);
            count_near(world, hex, 1);
        }
    }
}

}  // namespace leyline::tanabata
