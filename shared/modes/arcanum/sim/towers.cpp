#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

constexpr int kMostTargets = 12;

TileSet cover_of(MapSize size, Tile tile, double range) {
    // An enemy walks from centre to centre, so it is never more than half a tile from one.
    const double reach = range + 0.5;
    const int span = static_cast<int>(reach) + 1;
    TileSet cover;
    for (int y = std::max(0, tile.y - span); y < std::min(size.height, tile.y + span + 1); ++y) {
        for (int x = std::max(0, tile.x - span); x < std::min(size.width, tile.x + span + 1); ++x) {
            if (within(centre(tile), centre({x, y}), reach)) cover[folded({x, y})] = true;
        }
    }
    return cover;
}

bool is_nth(int count, int period) { return period > 0 && count % period == 0; }

// Counts the attack, and books its echo.
Attack begin_attack(World& world, const Tower& tower, EntityId striker) {
    TowerWork& work = world.work_of(tower);
    Attack attack = plain_attack(world, tower);
    if (!world.enemies.empty()) settle_purchases(world, tower);
    Stats& stats = attack.stats;
    if (stats.has(pb::STAT_RAMP))
        attack.damage *= 1 + std::min(stats[pb::STAT_RAMP] * work.streak, stats[pb::STAT_RAMP_LIMIT]);
    ++work.attacks;
    if (is_nth(work.attacks, stats.count(pb::STAT_CHILL_PERIOD)))
        stats.add(pb::STAT_CHILL, stats[pb::STAT_PERIODIC_CHILL]);
    if (is_nth(work.attacks, stats.count(pb::STAT_ECHO_PERIOD)) && world.echoes.size() < kMostEchoes) {
        world.echoes.push_back({world.tick + period_of(world.combat_rules().echo_seconds()), striker, attack});
        world.echoes.back().attack.echo = true;
    }
    return attack;
}

void deliver(World& world, const Tower& tower, EntityId striker, Attack attack, Enemy& target) {
    attack.far = !within(centre(tower.tile), target.at, attack.stats[pb::STAT_FAR_DISTANCE]);
    world.report({.kind = pb::EVENT_KIND_ATTACK,
                  .source = striker,
                  .target = target.id,
                  .damage_type = attack.type,
                  .echo = attack.echo});
    if (tower.role() == pb::ROLE_NOVA) return land_nova(world, attack, target, world.work_of(tower).figures.range);
    if (tower.role() == pb::ROLE_SHOT && world.shots.size() < kMostShotsInFlight) {
        world.shots.push_back({target.id, attack.from, target.at, std::move(attack)});
        return;
    }
    Skeleton* skeleton = with_id(world.skeletons, striker);
    if (skeleton != nullptr) attack.from = skeleton->at;
    const double dealt = land(world, attack, &target, target.at);
    if (skeleton != nullptr) {
        skeleton->health = std::min(skeleton->max_health, skeleton->health + dealt * attack.stats[pb::STAT_LIFESTEAL]);
    }
}

void smite(World& world, Attack attack, double range) {
    const auto is_struck = [&](const Enemy& enemy) {
        return within(attack.from, enemy.at, range) && can_harm(attack, enemy);
    };
    if (std::ranges::none_of(world.enemies, is_struck)) return;
    world.report({.kind = pb::EVENT_KIND_SMITE,
                  .source = attack.attacker.source,
                  .at = attack.from,
                  .radius = range,
                  .damage_type = attack.type});
    attack.damage *= attack.stats[pb::STAT_SMITE];
    strike_area(world, attack, attack.from, range);
}

void pulse(World& world, const Tower& tower, const Attack& attack) {
    const double range = world.work_of(tower).figures.range;
    world.report({.kind = pb::EVENT_KIND_PULSE, .source = tower.id, .radius = range, .damage_type = attack.type});
    heal_allies(world, tower.id, attack.from, range, attack.damage);
    if (attack.stats.has(pb::STAT_SMITE)) return smite(world, attack, range);
    for (Enemy& enemy : world.enemies) {
        if (within(attack.from, enemy.at, range)) afflict(world, enemy, attack);
    }
}

// Each goes to the best target that none of the others went to, nor `spared`.
void deliver_several(World& world, const Tower& tower, EntityId striker, const Attack& attack, int count,
                     const Enemy* spared = nullptr) {
    const Skeleton* skeleton = with_id(world.skeletons, striker);
    if (skeleton == nullptr && striker != tower.id) return;
    const double reach = world.content().building().skeleton_reach();

    std::array<const Enemy*, kMostTargets> attacked{};
    for (int i = 0; i < std::min(kMostTargets, count); ++i) {
        Enemy* target = pick_target(world, tower, [&](const Enemy& enemy) {
            return &enemy != spared && can_harm(attack, enemy) && std::ranges::count(attacked, &enemy) == 0 &&
                   (skeleton == nullptr || within(skeleton->at, enemy.at, reach));
        });
        if (target == nullptr) return;
        attacked[i] = target;
        deliver(world, tower, striker, attack, *target);
    }
}

void repeat(World& world, const Tower& tower, const Echo& echo) {
    if (tower.kind->role() == pb::ROLE_PULSE) return pulse(world, tower, echo.attack);
    const Stats& stats = echo.attack.stats;
    deliver_several(world, tower, echo.striker, echo.attack,
                    1 + stats.count(pb::STAT_ECHO_TARGETS) + stats.count(pb::STAT_TARGETS));
}

// A tower whose damage grows on one target keeps to it for as long as it can.
Enemy* choose_target(World& world, const Tower& tower, TowerWork& work) {
    if (!work.figures.stats.has(pb::STAT_RAMP)) return pick_target(world, tower);
    Enemy* target = pick_target(world, tower, [&work](const Enemy& enemy) { return enemy.id == work.focus; });
    if (target != nullptr) {
        ++work.streak;
    } else if (target = pick_target(world, tower); target != nullptr) {
        work.focus = target->id;
        work.streak = 0;
    }
    return target;
}

void repeat_due(World& world, const Tower& tower) {
    for (const Echo& echo : world.echoes) {
        if (echo.due <= world.tick && echo.attack.attacker.source == tower.id) repeat(world, tower, echo);
    }
}

void act(World& world, const Tower& tower, TowerWork& work) {
    if (tower.kind->role() == pb::ROLE_SUMMON) return raise_skeleton(world, tower);
    if (tower.kind->role() == pb::ROLE_PULSE) {
        pulse(world, tower, begin_attack(world, tower, tower.id));
    } else if (Enemy* target = choose_target(world, tower, work)) {
        attack_with(world, tower, tower.id, *target);
    } else {
        return;
    }
    work.ready_at = world.tick + work.period;
}

}  // namespace

void refresh_tower(World& world, const Tower& tower) {
    TowerWork& work = world.work_of(tower);
    const double old_reach = work.figures.reach;
    world.rebuilt = true;
    work.figures = tower_figures(world, tower);
    work.shoots = tower.kind->role() != pb::ROLE_SUMMON && tower.kind->role() != pb::ROLE_PULSE;
    work.period = period_of(work.figures.cooldown_seconds / (1 + work.figures.blessing));
    if (work.figures.reach != old_reach)
        work.cover = cover_of(world.setting.field.size, tower.tile, work.figures.reach);
}

void refresh_towers(World& world) {
    world.rebuilt = true;
    world.towers_stale = false;
    world.tower_effects_end = Ticks::max();
    world.has_holders =
        std::ranges::any_of(world.skeletons, [](const Skeleton& each) { return each.spell != nullptr; });
    for (Player& player : world.players) player.attuned_towers = 0;
    for (const Tower& tower : world.towers) {
        refresh_tower(world, tower);
        world.has_holders |= world.work_of(tower).figures.stats.has(pb::STAT_HOLDS);
        for (const Ticks until : {tower.sealed_until, tower.spell_power_until, tower.drained_until,
                                  tower.silenced_until, tower.attuned_until}) {
            if (until != kNever) world.tower_effects_end = std::min(world.tower_effects_end, until);
        }
        if (tower.owner.value < world.players.size() && world.work_of(tower).figures.attunement != Attunement::None) {
            ++world.players[tower.owner.value].attuned_towers;
        }
    }
}

Attack plain_attack(World& world, const Tower& tower) {
    const TowerFigures& figures = world.work_of(tower).figures;
    return {.attacker = {tower.id, figures.stats[pb::STAT_BOUNTY], figures.penetration},
            .from = centre(tower.tile),
            .damage = figures.damage,
            .type = figures.damage_type,
            .tier = tower.tier,
            .chain_targets = static_cast<int>(tower.row().chain_targets()),
            .stats = figures.stats};
}

void attack_with(World& world, const Tower& tower, EntityId striker, Enemy& target) {
    Attack attack = begin_attack(world, tower, striker);
    const int more = attack.stats.count(pb::STAT_TARGETS);
    if (more == 0) return deliver(world, tower, striker, std::move(attack), target);
    deliver(world, tower, striker, attack, target);
    deliver_several(world, tower, striker, attack, more, &target);
}

void run_towers(World& world) {
    const auto is_due = [now = world.tick](const Echo& echo) { return echo.due <= now; };
    const bool echoes_due = std::ranges::any_of(world.echoes, is_due);
    for (std::size_t i = 0; i < world.towers.size(); ++i) {
        const Tower& tower = world.towers[i];
        TowerWork& work = world.tower_work[i];
        if (echoes_due && !tower.sealed()) repeat_due(world, tower);
        if (world.tick < work.ready_at || (work.shoots && !may_reach_somebody(world, work))) continue;
        if (!tower.sealed()) act(world, tower, work);
    }
    if (echoes_due) std::erase_if(world.echoes, is_due);
}

void expire_tower_effects(World& world) {
    if (world.tick < world.tower_effects_end) return;
    for (Tower& tower : world.towers) {
        for (Ticks* until : {&tower.sealed_until, &tower.drained_until, &tower.silenced_until, &tower.attuned_until}) {
            defence::lapse(*until, world.tick);
        }
        if (defence::lapse(tower.spell_power_until, world.tick)) tower.spell_power = 0;
    }
    refresh_towers(world);
}

}  // namespace leyline::arcanum
