#include <cmath>

#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

const Hero* hero_near(const World& world, Point at, double reach) {
    for (const Player& player : world.players) {
        if (player.hero.on_field() && within(at, player.hero.at, reach)) return &player.hero;
    }
    return nullptr;
}

void look_for(World& world, Enemy& enemy) {
    const auto reveals = [&](const Tower& tower) {
        const TowerFigures& figures = world.work_of(tower).figures;
        return figures.stats.has(pb::STAT_REVEALS) && !tower.sealed() &&
               within(centre(tower.tile), enemy.at, figures.range);
    };
    const bool seen = hero_near(world, enemy.at, world.combat_rules().reveal_reach()) != nullptr ||
                      std::ranges::any_of(world.towers, reveals);
    if (std::exchange(enemy.quirks.revealed, seen) == seen) return;
    enemy.changed();
    if (seen) world.report({.kind = pb::EVENT_KIND_REVEALED, .target = enemy.id, .at = enemy.at});
}

void leap(World& world, Enemy& enemy) {
    const pb::EnemyKind& kind = *enemy.traits.kind;
    if (world.tick < enemy.quirks.leap_ready_at || enemy.afflictions.helpless() || enemy.afflictions.slow.strength >= 1)
        return;
    const Point from = enemy.at;
    const auto length = static_cast<defence::Progress>(std::lround(kind.leap() * defence::kStep));
    enemy.quirks.leap_ready_at = world.after(kind.leap_seconds());
    enemy.halted_by = {};
    place(world, enemy, std::min(enemy.progress + length, enemy.goal - 1));
    world.report({.kind = pb::EVENT_KIND_LEAP, .target = enemy.id, .from = from, .at = enemy.at});
}

void hunt(World& world, Enemy& enemy) {
    if (const Hero* prey = hero_near(world, enemy.at, world.combat_rules().blow_reach())) enemy.halted_by = prey->id;
    enemy.changed();
}

}  // namespace

bool blocks_hit(World& world, Enemy& enemy) {
    if (enemy.quirks.barrier == 0) return false;
    --enemy.quirks.barrier;
    enemy.changed();
    world.report(
        {.kind = pb::EVENT_KIND_BLOCKED, .target = enemy.id, .amount = static_cast<double>(enemy.quirks.barrier)});
    return true;
}

void absorb(World& world, Enemy& enemy, const Damage& damage) {
    const double healed =
        enemy.afflictions.curse.active() ? 0 : std::min(damage.amount, enemy.max_health - enemy.health);
    enemy.health = std::min(enemy.max_health, enemy.health + healed);
    enemy.changed();
    world.report({.kind = pb::EVENT_KIND_ABSORBED, .target = enemy.id, .amount = healed, .damage_type = damage.type});
}

void adapt(World& world, Enemy& enemy, pb::DamageType type, double dealt) {
    Quirks& quirks = enemy.quirks;
    if (enemy.traits.kind->adaptation() == 0 || dealt <= 0) return;
    quirks.taken[type] += dealt;
    if (quirks.ward == type + 1 || quirks.taken[type] < std::ranges::max(quirks.taken)) return;
    quirks.ward = type + 1;
    world.report({.kind = pb::EVENT_KIND_ADAPTED, .target = enemy.id, .damage_type = type});
}

void run_restless(World& world) {
    world.has_restless = false;
    for (Enemy& enemy : world.enemies) {
        if (!enemy.form.restless || !enemy.alive()) continue;
        world.has_restless = true;
        if (std::exchange(enemy.quirks.leaps, false)) leap(world, enemy);
        if (enemy.form.hidden) look_for(world, enemy);
        if (enemy.traits.kind->hero_blow_bonus() > 0 && enemy.halted_by == EntityId{}) hunt(world, enemy);
    }
}

}  // namespace leyline::arcanum
