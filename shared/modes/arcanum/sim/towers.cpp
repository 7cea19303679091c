#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

constexpr int kMostEchoTargets = 8;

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
    const TowerFigures& figures = work.figures;
    Attack attack{.attacker = {tower.id, figures.stats[pb::STAT_BOUNTY], figures.penetration},
                  .from = centre(tower.tile),
                  .damage = figures.damage,
                  .type = figures.damage_type,
                  .tier = tower.tier,
                  .chain_targets = static_cast<int>(tower.row().chain_targets()),
                  .stats = figures.stats};
    Stats& stats = attack.stats;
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
    if (tower.kind->role() == pb::ROLE_SHOT && world.shots.size() < kMostShotsInFlight) {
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

void pulse(World& world, const Tower& tower, const Attack& attack) {
    const double range = world.work_of(tower).figures.range;
    world.report({.kind = pb::EVENT_KIND_PULSE, .source = tower.id, .radius = range, .damage_type = attack.type});
    heal_allies(world, tower, range, attack.damage);
    for (Enemy& enemy : world.enemies) {
        if (within(attack.from, enemy.at, range)) afflict(world, enemy, attack);
    }
}

void repeat(World& world, const Tower& tower, const Echo& echo) {
    if (tower.kind->role() == pb::ROLE_PULSE) return pulse(world, tower, echo.attack);
    const Skeleton* skeleton = with_id(world.skeletons, echo.striker);
    if (skeleton == nullptr && echo.striker != tower.id) return;
    const double reach = world.content().building().skeleton_reach();

    std::array<const Enemy*, kMostEchoTargets> attacked{};
    const int targets = std::min(kMostEchoTargets, 1 + echo.attack.stats.count(pb::STAT_ECHO_TARGETS));
    for (int i = 0; i < targets; ++i) {
        Enemy* target = pick_target(world, tower, [&](const Enemy& enemy) {
            return can_harm(echo.attack, enemy) && std::ranges::count(attacked, &enemy) == 0 &&
                   (skeleton == nullptr || within(skeleton->at, enemy.at, reach));
        });
        if (target == nullptr) return;
        attacked[i] = target;
        deliver(world, tower, echo.striker, echo.attack, *target);
    }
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
    } else if (Enemy* target = pick_target(world, tower)) {
        attack_with(world, tower, tower.id, *target);
    } else {
        return;
    }
    work.ready_at = world.tick + work.period;
}

}  // namespace

void refresh_tower(World& world, const Tower& tower) {
    TowerWork& work = world.work_of(tower);
    const double old_range = work.figures.range;
    world.rebuilt = true;
    work.figures = tower_figures(world, tower);
    work.shoots = tower.kind->role() != pb::ROLE_SUMMON && tower.kind->role() != pb::ROLE_PULSE;
    work.period = period_of(work.figures.cooldown_seconds / (1 + work.figures.blessing));
    if (work.figures.range != old_range)
        work.cover = cover_of(world.setting.field.size, tower.tile, work.figures.range);
}

void refresh_towers(World& world) {
    world.rebuilt = true;
    world.tower_effects_end = Ticks::max();
    for (Player& player : world.players) player.attuned_towers = 0;
    for (const Tower& tower : world.towers) {
        refresh_tower(world, tower);
        for (const Ticks until : {tower.sealed_until, tower.spell_power_until}) {
            if (until != kNever) world.tower_effects_end = std::min(world.tower_effects_end, until);
        }
        if (tower.owner.value < world.players.size() && world.work_of(tower).figures.attunement != Attunement::None) {
            ++world.players[tower.owner.value].attuned_towers;
        }
    }
}

void attack_with(World& world, const Tower& tower, EntityId striker, Enemy& target) {
    deliver(world, tower, striker, begin_attack(world, tower, striker), target);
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
        defence::lapse(tower.sealed_until, world.tick);
        if (defence::lapse(tower.spell_power_until, world.tick)) tower.spell_power = 0;
    }
    refresh_towers(world);
}

}  // namespace leyline::arcanum
