#include "shared/modes/tanabata/sim/nearest.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

// A shard flies from the enemy that was struck.
void send_off(World& world, GunIndex gun, const Enemy& target, double damage, const Enemy* struck) {
    const bool shard = struck != nullptr;
    const Point from = shard ? world.position(*struck) : centre(world.guns[gun].hex);
    const double stride = stride_of(world.content().combat(), *world.guns[gun].kind, shard);
    const Point heading = lead(from, stride, world.route_of(*target.kind), target.anchor, world.tick);
    const ProjectileId id{++world.last_projectile.value};
    world.projectiles.push_back({id, gun, target.id, {from, heading, world.tick, stride, shard}, damage});
    world.report({.kind = shard ? pb::EVENT_KIND_SHARD : pb::EVENT_KIND_SHOT,
                  .source = world.id_of(gun),
                  .target = target.id,
                  .amount = shard ? struck->id.value : 0,
                  .projectile = id});
}

void burst(World& world, const Projectile& projectile, const Enemy& struck, std::uint32_t shards) {
    const pb::Combat& combat = world.content().combat();
    const Point impact = world.position(struck);
    Nearest targets{shards};
    for (Enemy& enemy : world.enemies) {
        const Point at = world.position(enemy);
        if (enemy.gone || enemy.id == struck.id || !within(impact, at, combat.shard_range())) continue;
        targets.offer(enemy, distance_squared(impact, at));
    }
    const double damage = std::max(1.0, round_down(projectile.damage * combat.shard_share()));
    for (const Enemy* target : targets.enemies()) send_off(world, projectile.gun, *target, damage, &struck);
}

void splash(World& world, const Projectile& projectile, const Enemy& struck, Point impact) {
    const pb::TowerSpec& spec = world.guns[projectile.gun].kind->spec;
    world.report({.kind = pb::EVENT_KIND_SPLASH, .source = world.id_of(projectile.gun), .target = struck.id});
    if (spec.fire_per_second() > 0 && !struck.kind->flying()) light_fire(world, projectile.gun, struck.hex);
    if (spec.splash_share() <= 0) return;
    for (Enemy& enemy : world.enemies) {
        if (enemy.gone || &enemy == &struck || !within(impact, world.position(enemy), spec.splash_radius())) continue;
        hit(world, projectile.gun, enemy, projectile.damage * spec.splash_share());
    }
}

// Takes a copy, since a burst adds to the list.
void land(World& world, Projectile projectile, Enemy& target) {
    const std::uint32_t shards = projectile.flight.shard ? 0 : world.guns[projectile.gun].kind->spec.impact_burst();
    const double damage = projectile.damage * (shards > 0 ? world.content().combat().burst_multiplier() : 1);
    const Point impact = world.position(target);
    const bool landed = hit(world, projectile.gun, target, damage, projectile.id);
    const bool splashes = !projectile.flight.shard && world.guns[projectile.gun].kind->spec.splash_radius() > 0;
    if (landed && splashes) splash(world, projectile, target, impact);
    if (landed && shards > 0 && world.projectiles.size() < kMostProjectiles) burst(world, projectile, target, shards);
}

}  // namespace

void launch(World& world, GunIndex gun, const Enemy& target, double damage) {
    send_off(world, gun, target, damage, nullptr);
}

void move_projectiles(World& world) {
    if (world.projectiles.empty()) return;
    const pb::Combat& combat = world.content().combat();
    const Ticks oldest = world.tick - nearest_ticks(combat.projectile_lifetime());
    for (std::size_t i = 0; i < world.projectiles.size(); ++i) {  // NOLINT(modernize-loop-convert): the list grows
        Projectile& projectile = world.projectiles[i];
        Enemy* target = with_id(world.enemies, projectile.target);
        projectile.spent = target == nullptr || target->gone || projectile.flight.launched <= oldest;
        if (projectile.spent) continue;
        const Point at = world.position(*target);
        fly(projectile.flight, combat, at, world.tick);
        projectile.spent = within(projectile.flight.at, at, combat.hit_radius());
        if (projectile.spent) land(world, projectile, *target);
    }
    std::erase_if(world.projectiles, [](const Projectile& projectile) { return projectile.spent; });
}

}  // namespace leyline::tanabata
