#include <fmt/format.h>

#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

int leak_share(const World& world) {
    const auto own = static_cast<int>(world.setting.map->leak_damage());
    const int whole = wave_damage(world, world.standing.wave);
    const auto count = static_cast<int>(world.spawn_order.size());
    return own > 0 ? own : whole / count + static_cast<int>(world.score.spawned < whole % count);
}

void spawn(World& world) {
    const pb::Abilities& abilities = world.content().abilities();
    Enemy& enemy = world.enemies.emplace_back(Enemy{
        .id = world.new_id(),
        .kind = world.spawn_order[world.score.spawned],
        .leak_damage = leak_share(world),
        .born = world.tick,
        .anchor = {.tick = world.tick},
        .rush_at = world.tick + nearest_ticks(abilities.rush_cooldown()),
        .blink_in = nearest_ticks(abilities.blink_first()) + Ticks{1},  // it moves in this tick too
        .layers_at = world.tick + nearest_ticks(abilities.reflection_cooldown()),
    });
    if (!world.spare_lists.empty()) {
        enemy.afflictions = std::move(world.spare_lists.back());
        world.spare_lists.pop_back();
    }
    derive_enemy(world, enemy);
    enemy.health = enemy.figures.max_health;
    ++world.score.spawned;
    world.report({.kind = pb::EVENT_KIND_SPAWNED, .target = enemy.id});
}

}  // namespace

void shuffle_wave(World& world) {
    world.current_wave = wave_of(world, world.standing.wave);
    auto& order = world.spawn_order;
    order.clear();
    for (const pb::Wave::Group& group : world.wave().groups()) {
        order.insert(order.end(), group.count(), find_id(world.content().enemies(), group.enemy()));
    }
    Random random{world.seed, fmt::format("spawns {}", world.standing.phase_number)};
    for (std::size_t left = order.size(); left > 1; --left) std::swap(order[left - 1], order[random.below(left)]);
    world.enemies.reserve(order.size());
}

void spawn_enemies(World& world) {
    if (world.score.spawned >= std::ssize(world.spawn_order)) return;
    const double due = round_down(to_seconds(world.tick - world.standing.wave_began) / world.wave().spawn_interval());
    if (world.score.spawned < due) spawn(world);
}

void derive_enemy(World& world, Enemy& enemy) {
    enemy.figures = enemy_figures(*world.setting.map, *world.setting.difficulty, world.wave(), *enemy.kind);
    enemy.progress = enemy.anchor.progress_at(world.tick);
    enemy.hex = world.route_of(*enemy.kind).hex_at(enemy.progress);
    count_near(world, enemy.hex, 1);
    track_healer(world, enemy);
    reassess(world, enemy);
}

void dismiss(World& world, Enemy& enemy) {
    enemy.gone = true;
    count_near(world, enemy.hex, -1);
    track_healer(world, enemy);
}

void sweep_enemies(World& world) {
    for (Enemy& enemy : world.enemies) {
        if (!enemy.gone) continue;
        enemy.afflictions.clear();
        world.spare_lists.push_back(std::move(enemy.afflictions));
    }
    std::erase_if(world.enemies, [](const Enemy& enemy) { return enemy.gone; });
}

}  // namespace leyline::tanabata
