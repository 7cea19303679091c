#pragma once

#include "shared/modes/arcanum/model/world.hpp"

namespace leyline::arcanum {

[[nodiscard]] inline bool can_harm(pb::DamageType type, const Stats& stats, const Enemy& enemy) {
    if (enemy.only_walks()) return true;
    return enemy.targetable() && (!enemy.form.flies || stats.has(pb::STAT_HITS_FLYERS)) &&
           (!enemy.form.phased || type != pb::DAMAGE_TYPE_PHYSICAL);
}

[[nodiscard]] inline bool can_harm(const Attack& attack, const Enemy& enemy) {
    return can_harm(attack.type, attack.stats, enemy);
}

// Of the enemies in reach that are eligible, the one with the lowest rank. Ties go to the older.
template <typename Eligible, typename Rank>
[[nodiscard]] Enemy* best_enemy(World& world, Point from, double reach, Eligible eligible, Rank rank) {
    Enemy* best = nullptr;
    double best_rank = 0;
    for (Enemy& enemy : world.enemies) {
        if (!within(from, enemy.at, reach)) continue;
        const double own = rank(enemy);
        if ((best != nullptr && own >= best_rank) || !eligible(enemy)) continue;
        best = &enemy;
        best_rank = own;
    }
    return best;
}

template <typename Eligible>
[[nodiscard]] Enemy* nearest_enemy(World& world, Point from, double reach, Eligible eligible) {
    return best_enemy(world, from, reach, eligible,
                      [from](const Enemy& enemy) { return distance_squared(from, enemy.at); });
}

template <typename Eligible>
[[nodiscard]] Enemy* pick_target(World& world, Point from, double range, pb::Targeting mode, Eligible eligible) {
    return best_enemy(world, from, range, eligible, [mode](const Enemy& enemy) -> double {
        switch (mode) {
            case pb::TARGETING_LAST: return enemy.progress - enemy.goal;
            case pb::TARGETING_STRONGEST: return -enemy.health;
            case pb::TARGETING_WEAKEST: return enemy.health;
            default: return enemy.goal - enemy.progress;
        }
    });
}

[[nodiscard]] inline bool may_reach_somebody(const World& world, const TowerWork& work) {
    return (work.cover & world.occupied).any();
}

// By the tower's range and mode, among the enemies that it can harm.
template <typename Eligible>
[[nodiscard]] Enemy* pick_target(World& world, const Tower& tower, Eligible eligible) {
    const TowerWork& work = world.work_of(tower);
    if (!may_reach_somebody(world, work)) return nullptr;
    const TowerFigures& figures = work.figures;
    const auto fits = [&](const Enemy& enemy) {
        return can_harm(figures.damage_type, figures.stats, enemy) && eligible(enemy);
    };
    if (figures.stats.has(pb::STAT_FLYER_RANGE)) [[unlikely]] {
        const auto flies = [&](const Enemy& enemy) { return enemy.form.flies && fits(enemy); };
        if (Enemy* flyer = pick_target(world, centre(tower.tile), figures.reach, tower.targeting, flies)) return flyer;
    }
    return pick_target(world, centre(tower.tile), figures.range, tower.targeting, fits);
}

[[nodiscard]] inline Enemy* pick_target(World& world, const Tower& tower) {
    return pick_target(world, tower, [](const Enemy&) { return true; });
}

// Ties go to the older.
template <typename Eligible>
[[nodiscard]] const Corpse* nearest_corpse(const World& world, Point from, double reach, Eligible eligible) {
    const Corpse* best = nullptr;
    for (const Corpse& corpse : world.corpses) {
        const Point at = world.position(corpse);
        if (!within(from, at, reach) || !eligible(corpse)) continue;
        if (best == nullptr || distance_squared(from, at) < distance_squared(from, world.position(*best)))
            best = &corpse;
    }
    return best;
}

template <typename Thing>
void erase_one(std::vector<Thing>& things, const Thing& thing) {
    things.erase(things.begin() + (&thing - things.data()));
}

}  // namespace leyline::arcanum
