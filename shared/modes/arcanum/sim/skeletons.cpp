#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

// A skeleton that holds nobody looks again this often.
constexpr int kSecondThoughtsTicks = 15;

Point nearest_road(const World& world, Point from) {
    const Field& field = world.setting.field;
    std::optional<Point> nearest;
    for (int i = 0; i < field.area(); ++i) {
        const Point at = centre(field.tile(i));
        if (!is_road(field.cells[i])) continue;
        if (!nearest || distance_squared(from, at) < distance_squared(from, *nearest)) nearest = at;
    }
    return nearest.value_or(from);
}

bool is_near_rally(const World& world, const Tower& totem, const Enemy& enemy) {
    if (!totem.rally) return true;
    const double reach = world.content().building().rally_reach();
    return reach == 0 || within(*totem.rally, enemy.at, reach);
}

// Returns whether there was a corpse.
bool burst_corpse(World& world, const Tower& totem) {
    const TowerFigures& figures = world.work_of(totem).figures;
    const Corpse* corpse = nearest_corpse(world, centre(totem.tile), figures.range, [](const Corpse&) { return true; });
    if (corpse == nullptr) return false;
    const Point at = world.position(*corpse);
    const double radius = figures.stats[pb::STAT_CORPSE_BURST];
    erase_one(world.corpses, *corpse);
    world.report({.kind = pb::EVENT_KIND_CORPSE_BURST,
                  .source = totem.id,
                  .at = at,
                  .radius = radius,
                  .damage_type = figures.damage_type});
    const Attack attack = plain_attack(world, totem);
    strike_area(world, attack, at, radius);
    leave_on_ground(world, attack, pb::ZONE_KIND_PLAGUE, at, radius);
    settle_purchases(world, totem);
    return true;
}

void gather(World& world, Skeleton& skeleton, double stride) {
    constexpr double kNearEnough = 0.3;
    const Tower& totem = *with_id(world.towers, skeleton.totem, skeleton.tower_hint);
    if (totem.rally && !within(skeleton.at, *totem.rally, kNearEnough)) step_towards(skeleton.at, *totem.rally, stride);
}

bool keeps_target(World& world, const Skeleton& skeleton, const Tower& totem) {
    const TowerFigures& figures = world.work_of(totem).figures;
    const Enemy* target = with_id(world.enemies, skeleton.target, skeleton.target_hint);
    if (target == nullptr || !can_harm(figures.damage_type, figures.stats, *target) ||
        !within(centre(totem.tile), target->at, figures.range) || !is_near_rally(world, totem, *target)) {
        return false;
    }
    return target->halted_by == skeleton.id || (world.tick.count() + skeleton.id.value) % kSecondThoughtsTicks != 0;
}

void mark_targets(World& world) {
    world.marked.reset(world.enemies);
    for (const Skeleton& skeleton : world.skeletons) {
        if (const Enemy* target = with_id(world.enemies, skeleton.target, skeleton.target_hint)) {
            world.marked.insert(*target);
        }
    }
}

}  // namespace

void raise_skeleton(World& world, const Tower& totem) {
    const pb::BuildingRules& building = world.content().building();
    TowerWork& work = world.work_of(totem);
    const bool bursts = work.figures.stats.has(pb::STAT_CORPSE_BURST);
    if (bursts && burst_corpse(world, totem)) {
        work.ready_at = world.tick + period_of(work.figures.raise_seconds);
        return;
    }
    if (world.skeletons.size() >= kMostSkeletons) return;
    if (std::ranges::count(world.skeletons, totem.id, &Skeleton::totem) >= totem.row().skeletons()) return;

    Point at = centre(totem.tile);
    if (const Corpse* corpse = nearest_corpse(world, at, work.figures.range, [](const Corpse&) { return true; })) {
        at = world.position(*corpse);
        erase_one(world.corpses, *corpse);
    } else if (world.tick - work.raised_at >= nearest_ticks(building.bare_raise_seconds())) {
        at = totem.rally ? *totem.rally : nearest_road(world, at);
    } else {
        return;
    }
    if (!world.enemies.empty()) settle_purchases(world, totem);
    work.raised_at = world.tick;
    work.ready_at = world.tick + period_of(work.figures.raise_seconds);
    world.skeletons.push_back({.id = world.new_id(),
                               .totem = totem.id,
                               .at = at,
                               .health = work.figures.skeleton_health,
                               .max_health = work.figures.skeleton_health,
                               .until = world.after(building.skeleton_seconds())});
    world.report({.kind = pb::EVENT_KIND_RAISE, .source = totem.id, .target = world.skeletons.back().id, .at = at});
}

void move_skeletons(World& world) {
    const pb::BuildingRules& building = world.content().building();
    for (Skeleton& skeleton : world.skeletons) {
        if (skeleton.spell != nullptr) continue;
        const Enemy* target = with_id(world.enemies, skeleton.target, skeleton.target_hint);
        const double stride = building.skeleton_speed() / kTicksPerSecond;
        if (target == nullptr) {
            gather(world, skeleton, stride);
        } else if (!within(skeleton.at, target->at, building.skeleton_reach())) {
            step_towards(skeleton.at, target->at, stride);
        }
    }
}

void aim_skeletons(World& world) {
    for (Skeleton& skeleton : world.skeletons) {
        if (skeleton.spell != nullptr) continue;
        const Tower& totem = *with_id(world.towers, skeleton.totem, skeleton.tower_hint);
        if (keeps_target(world, skeleton, totem)) continue;
        skeleton.target = {};
        if (!may_reach_somebody(world, world.work_of(totem))) continue;
        // Each halts only one enemy, so they spread out before they gang up.
        mark_targets(world);
        const auto is_near = [&](const Enemy& enemy) { return is_near_rally(world, totem, enemy); };
        const Enemy* target = pick_target(
            world, totem, [&](const Enemy& enemy) { return !world.marked.contains(enemy) && is_near(enemy); });
        if (target == nullptr) target = pick_target(world, totem, is_near);
        if (target != nullptr) skeleton.target = target->id;
    }
}

void run_skeletons(World& world) {
    const double reach = world.content().building().skeleton_reach();
    for (Skeleton& skeleton : world.skeletons) {
        if (skeleton.spell != nullptr) run_summon(world, skeleton);
        if (world.tick < skeleton.ready_at || skeleton.spell != nullptr) continue;
        Enemy* target = with_id(world.enemies, skeleton.target, skeleton.target_hint);
        if (target == nullptr || !within(skeleton.at, target->at, reach)) continue;
        const Tower& totem = *with_id(world.towers, skeleton.totem, skeleton.tower_hint);
        const TowerWork& work = world.work_of(totem);
        if (totem.sealed() || !can_harm(work.figures.damage_type, work.figures.stats, *target)) continue;
        skeleton.ready_at = world.tick + work.period;
        attack_with(world, totem, skeleton.id, *target);
    }
}

void bury_skeletons(World& world) {
    std::erase_if(world.skeletons, [&world](const Skeleton& skeleton) {
        if (skeleton.health > 0 && world.tick < skeleton.until) return false;
        world.report({.kind = pb::EVENT_KIND_CRUMBLED, .target = skeleton.id, .at = skeleton.at});
        return true;
    });
}

}  // namespace leyline::arcanum
