#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

std::uint64_t whole_damage(double damage) { return static_cast<std::uint64_t>(std::min(damage, 1e18)); }

}  // namespace

void note_damage(World& world, EntityId source, double damage) {
    if (const Tower* tower = with_id(world.towers, source)) {
        world.work_of(*tower).damage += damage;
    } else if (Player* player = player_of(world, source)) {
        player->counts.hero_damage += damage;
    }
}

void note_kill(World& world, EntityId source) {
    if (const Tower* tower = with_id(world.towers, source)) {
        ++world.work_of(*tower).kills;
    } else if (Player* player = player_of(world, source)) {
        ++player->counts.hero_kills;
    }
}

void note_leak(World& world, const Enemy& enemy, int harm) {
    auto found = std::ranges::find_if(world.leaks, [&enemy](const Leak& leak) {
        return leak.wave == enemy.traits.wave && leak.kind == enemy.traits.kind;
    });
    if (found == world.leaks.end()) {
        if (world.leaks.size() >= kMostLeaks) return;
        found = world.leaks.insert(found, {.wave = enemy.traits.wave, .kind = enemy.traits.kind});
    }
    ++found->count;
    found->harm += harm;
}

void show_tallies(World& world) {
    for (Tower& tower : world.towers) {
        const TowerWork& work = world.work_of(tower);
        tower.damage = whole_damage(work.damage);
        tower.kills = work.kills;
    }
    for (Player& player : world.players) {
        player.deeds.hero_damage = whole_damage(player.counts.hero_damage);
        player.deeds.hero_kills = player.counts.hero_kills;
    }
    world.rebuilt = true;
}

}  // namespace leyline::arcanum
