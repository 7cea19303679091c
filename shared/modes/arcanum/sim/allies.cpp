#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

// Takes off the damage, less the best Chapel's protection, and returns the health that is left.
double wound(World& world, EntityId ally, Point at, double& health, double amount, EntityId source) {
    double protection = 0;
    for (const Tower& tower : world.towers) {
        const TowerFigures& figures = world.work_of(tower).figures;
        if (tower.kind->role() == pb::ROLE_PULSE && !tower.sealed() && within(centre(tower.tile), at, figures.range)) {
            protection = std::max(protection, figures.stats[pb::STAT_PROTECTION]);
        }
    }
    amount *= std::max(0.0, 1 - protection);
    world.report({.kind = pb::EVENT_KIND_BLOW, .source = source, .target = ally, .amount = amount});
    return health = std::max(0.0, health - amount);
}

void hurt_hero(World& world, Player& player, double amount, EntityId source) {
    const pb::ArchmageFigures& body = hero_figures(*world.catalog, player.mastery);
    Hero& hero = player.hero;
    hero.rested_at = world.after(body.rest_seconds());
    if (wound(world, hero.id, hero.at, hero.health, amount * (1 - body.protection()), source) > 0) return;
    ++player.counts.hero_deaths;
    hero.returns_at = world.tick + period_of(body.return_seconds());
    hero.walk.clear();
    hero.pending_cast.reset();
    world.report({.kind = pb::EVENT_KIND_HERO_SLAIN, .target = hero.id, .at = hero.at});
}

}  // namespace

void hurt_ally(World& world, EntityId ally, double amount, EntityId source) {
    if (Wall* wall = with_id(world.walls, ally)) {
        wall->undoable = false;
        if (wound(world, ally, centre(wall->tile), wall->health, amount, source) > 0) return;
        world.report({.kind = pb::EVENT_KIND_WALL_FELL, .target = ally, .at = centre(wall->tile)});
        return remove_wall(world, *wall);
    }
    if (Skeleton* skeleton = with_id(world.skeletons, ally)) {
        wound(world, ally, skeleton->at, skeleton->health, amount, source);
    }
    for (Player& player : world.players) {
        if (player.hero.id == ally && player.hero.on_field()) hurt_hero(world, player, amount, source);
    }
}

void heal_allies(World& world, EntityId source, Point from, double range, double amount) {
    const auto heal = [&](EntityId ally, Point at, double& health, double whole) {
        if (health <= 0 || health >= whole || !within(from, at, range)) return;
        const double before = std::exchange(health, std::min(whole, health + amount));
        world.report({.kind = pb::EVENT_KIND_HEAL, .source = source, .target = ally, .amount = health - before});
    };
    for (Wall& wall : world.walls)
        heal(wall.id, centre(wall.tile), wall.health, world.content().building().wall_health());
    for (Skeleton& skeleton : world.skeletons) heal(skeleton.id, skeleton.at, skeleton.health, skeleton.max_health);
    for (Player& player : world.players) {
        if (player.hero.away) continue;
        heal(player.hero.id, player.hero.at, player.hero.health, hero_max_health(*world.catalog, player.mastery));
    }
}

}  // namespace leyline::arcanum
