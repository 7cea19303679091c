#include "shared/modes/tanabata/sim/nearest.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void pierce_line(World& world, GunIndex gun, const Enemy& target, double damage) {
    const pb::TowerSpec& spec = world.guns[gun].kind->spec;
    const Point from = centre(world.guns[gun].hex);
    const Point way = world.position(target) - from;
    const double apart = distance(way, {});
    const Point along = apart > 0 ? way * (1 / apart) : Point{1, 0};
    const double length = std::max<double>(apart, world.guns[gun].figures.range) + spec.line_length();
    world.report({.kind = pb::EVENT_KIND_LINE,
                  .source = world.id_of(gun),
                  .target = target.id,
                  .amount = static_cast<std::uint32_t>(round_down(length * 100))});
    for (Enemy& enemy : world.enemies) {
        if (enemy.gone) continue;
        const Point at = world.position(enemy) - from;
        const double ahead = dot(at, along);
        const bool on_line = ahead >= 0 && ahead <= length && within(at, along * ahead, spec.line_width() / 2);
        if (on_line || &enemy == &target) hit(world, gun, enemy, damage);
    }
}

// `last` is the enemy that was struck first, and `from` where that happened.
void jump_on(World& world, GunIndex gun, EntityId last, Point from, double damage) {
    const pb::TowerSpec& spec = world.guns[gun].kind->spec;
    std::array<EntityId, kMostTargets + 1> struck{last};
    for (std::uint32_t jump = 1; jump <= spec.chain_count(); ++jump) {
        Nearest next{1};
        for (Enemy& enemy : world.enemies) {
            const Point at = world.position(enemy);
            if (enemy.gone || !within(from, at, spec.chain_range()) || std::ranges::count(struck, enemy.id) > 0)
                continue;
            next.offer(enemy, distance_squared(from, at));
        }
        if (next.enemies().empty()) return;
        Enemy& enemy = *next.enemies().front();
        world.report({.kind = pb::EVENT_KIND_CHAIN,
                      .source = world.id_of(gun),
                      .target = enemy.id,
                      .amount = struck[jump - 1].value});
        struck[jump] = enemy.id;
        from = world.position(enemy);
        damage *= spec.chain_share();
        hit(world, gun, enemy, damage);
    }
}

}  // namespace

void fire_laser(World& world, GunIndex gun, Enemy& target, double damage) {
    Gun& laser = world.guns[gun];
    const pb::TowerSpec& spec = laser.kind->spec;
    const int focus = laser.focus_target == target.id ? laser.focus_hits : 0;
    if (laser.focus_target == target.id) laser.focus_hits = std::min(focus + 1, static_cast<int>(spec.most_focus()));
    damage *= 1 + spec.focus_share() * focus;
    if (spec.line_width() > 0) return pierce_line(world, gun, target, damage);
    world.report({.kind = pb::EVENT_KIND_LASER,
                  .source = world.id_of(gun),
                  .target = target.id,
                  .amount = static_cast<std::uint32_t>(focus)});
    const Point at = world.position(target);
    if (hit(world, gun, target, damage) && spec.chain_count() > 0) jump_on(world, gun, target.id, at, damage);
}

}  // namespace leyline::tanabata
