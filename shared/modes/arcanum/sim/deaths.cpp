#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

void gain_owner_mana(World& world, const Tower& tower, double mana) {
    if (tower.owner.value < world.players.size()) gain_mana(world, world.players[tower.owner.value], mana);
}

// For a Totem, the attack is that of the skeleton which struck last.
void ready_next_attack(World& world, const Tower& tower) {
    Ticks* ready_at = tower.kind->role() == pb::ROLE_SUMMON ? nullptr : &world.work_of(tower).ready_at;
    for (Skeleton& skeleton : world.skeletons) {
        if (skeleton.totem == tower.id && (ready_at == nullptr || skeleton.ready_at > *ready_at)) {
            ready_at = &skeleton.ready_at;
        }
    }
    if (ready_at != nullptr) *ready_at = world.tick;
}

void reward_killer(World& world, Tower& tower) {
    TowerWork& work = world.work_of(tower);
    const Stats& stats = work.figures.stats;
    gain_owner_mana(world, tower, stats[pb::STAT_KILL_MANA]);
    if (stats.has(pb::STAT_FRENZY_SECONDS) && work.frenzy_ready_at <= world.tick) {
        work.frenzy_ready_at = world.after(stats[pb::STAT_FRENZY_SECONDS]);
        ready_next_attack(world, tower);
    }
    if (tower.kill_power < stats[pb::STAT_KILL_POWER_LIMIT]) {
        tower.kill_power = std::min(tower.kill_power + stats[pb::STAT_KILL_POWER], stats[pb::STAT_KILL_POWER_LIMIT]);
        // A Chapel's power reaches the towers that it blesses.
        tower.kind->role() == pb::ROLE_PULSE ? refresh_towers(world) : refresh_tower(world, tower);
    }
}

void reward_best_pulse(World& world, Point at) {
    const Tower* best = nullptr;
    double mana = 0;
    for (const Tower& tower : world.towers) {
        if (tower.kind->role() != pb::ROLE_PULSE || tower.sealed()) continue;
        const TowerFigures& figures = world.work_of(tower).figures;
        if (figures.stats[pb::STAT_DEATH_MANA] <= mana || !within(centre(tower.tile), at, figures.range)) continue;
        best = &tower;
        mana = figures.stats[pb::STAT_DEATH_MANA];
    }
    if (best != nullptr) gain_owner_mana(world, *best, mana);
}

void pay_best_tithe(World& world, Point at) {
    const Tower* best = nullptr;
    double gold = 0;
    for (const Tower& tower : world.towers) {
        if (tower.kind->role() != pb::ROLE_PULSE || tower.sealed()) continue;
        const TowerFigures& figures = world.work_of(tower).figures;
        if (figures.stats[pb::STAT_TITHE] <= gold || !within(centre(tower.tile), at, figures.range)) continue;
        best = &tower;
        gold = figures.stats[pb::STAT_TITHE];
    }
    if (best == nullptr) return;
    pay(world, gold);
    settle_purchases(world, *best);
    world.report({.kind = pb::EVENT_KIND_TITHE, .source = best->id, .at = at, .amount = gold});
}

void drop_loot(World& world, const Enemy& thief) {
    const double loot = thief.quirks.loot;
    for (Player& player : world.players) player.gold += player.presence.gone() ? 0 : loot / world.standing.party;
    world.report({.kind = pb::EVENT_KIND_LOOT_DROPPED, .at = thief.at, .amount = loot});
}

// The enemy is a copy, since adding others moves them all in memory.
void spill_brood(World& world, const Enemy dead) {  // NOLINT(performance-unnecessary-value-param)
    constexpr defence::Progress kApart = defence::kStep / 5;
    defence::Progress progress = std::min(dead.progress, dead.goal - 1);
    for (const pb::EnemyKind::Spill& spill : dead.traits.kind->spills()) {
        const pb::EnemyKind& kind = *find_id(world.content().enemies(), spill.enemy());
        for (std::uint32_t i = 0; i < spill.count() && world.enemies.size() < kMostEnemies; ++i) {
            const Enemy& spilt =
                add_enemy(world, {.kind = &kind, .wave = dead.traits.wave, .brood = true}, dead.anchor.route, progress);
            progress = std::max(0, progress - kApart);
            if (OpenWave* wave = open_wave(world, dead.traits.wave)) ++wave->left;
            world.report({.kind = pb::EVENT_KIND_BROOD,
                          .source = dead.id,
                          .target = spilt.id,
                          .from = dead.at,
                          .subject = kind.id()});
        }
    }
}

void spread_burn(World& world, const Enemy& dead) {
    const Burn& burn = dead.afflictions.burn;
    world.marked.reset(world.enemies);
    for (int caught = 0; caught < burn.spread && world.allows_side_effect(); ++caught) {
        Enemy* next = nearest_enemy(world, dead.at, burn.spread_radius, [&world](const Enemy& enemy) {
            return enemy.alive() && !enemy.afflictions.out_of_reach() && !world.marked.contains(enemy);
        });
        if (next == nullptr) return;
        world.marked.insert(*next);
        ignite(world, *next, burn);
        world.report(
            {.kind = pb::EVENT_KIND_JUMP, .source = dead.id, .target = next->id, .damage_type = pb::DAMAGE_TYPE_FIRE});
    }
}

void die(World& world, Enemy& enemy) {
    const pb::EnemyKind& kind = *enemy.traits.kind;
    const Afflictions& afflictions = enemy.afflictions;
    const double bounty = bounty_of(world, enemy.traits) * (1 + enemy.killer.bounty);
    enemy.leaving = true;
    ++world.slain;
    pay(world, bounty);
    world.report(
        {.kind = pb::EVENT_KIND_DEATH, .target = enemy.id, .at = enemy.at, .amount = bounty, .subject = kind.id()});
    if (kind.essence() > 0 && enemy.traits.pays()) drop_essence(world, enemy);
    if (kind.leaves_corpse() && !enemy.traits.risen && world.corpses.size() < kMostCorpses) {
        world.corpses.push_back({world.new_id(), &kind, enemy.anchor.route, enemy.progress,
                                 world.after(world.combat_rules().corpse_seconds()), afflictions.curse.active()});
    }
    if (Tower* killer = with_id(world.towers, enemy.killer.source)) reward_killer(world, *killer);
    note_kill(world, enemy.killer.source);
    reward_best_pulse(world, enemy.at);
    if (enemy.traits.pays()) pay_best_tithe(world, enemy.at);
    if (enemy.form.marked && enemy.quirks.loot > 0) drop_loot(world, enemy);

    if (afflictions.burn.effect.active()) spread_burn(world, enemy);
    if (const Hex& hex = afflictions.hex; hex.effect.active()) {
        burst(world, pb::EVENT_KIND_HEX_BURST, enemy.at, world.combat_rules().hex_radius(),
              {.amount = std::min(enemy.max_health * hex.burst, hex.burst_limit),
               .type = pb::DAMAGE_TYPE_ARCANE,
               .attacker = hex.attacker});
    }
}

}  // namespace

void settle_deaths(World& world) {
    if (std::ranges::all_of(world.enemies, [](const Enemy& enemy) { return enemy.alive(); })) return;
    // A burst may slay an enemy that the loop has passed.
    for (bool again = true; std::exchange(again, false);) {
        for (Enemy& enemy : world.enemies) {
            if (enemy.health > 0 || enemy.leaving) continue;
            die(world, enemy);
            again = true;
        }
    }
    for (std::size_t i = 0, count = world.enemies.size(); i < count; ++i) {
        const Enemy& enemy = world.enemies[i];
        if (enemy.health <= 0 && !enemy.traits.kind->spills().empty()) spill_brood(world, enemy);
    }
    for (const Enemy& enemy : world.enemies) {
        if (OpenWave* wave = enemy.leaving ? open_wave(world, enemy.traits.wave) : nullptr) --wave->left;
    }
    std::erase_if(world.enemies, [](const Enemy& enemy) { return enemy.leaving; });
}

}  // namespace leyline::arcanum
