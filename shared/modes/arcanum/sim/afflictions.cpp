#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

void add_chill(World& world, Enemy& enemy, const Stats& stats) {
    const pb::CombatRules& rules = world.combat_rules();
    Afflictions& afflictions = enemy.afflictions;
    if (afflictions.frozen() || enemy.traits.kind->unstoppable()) return;
    const auto usual = static_cast<int>(rules.freeze_stacks());
    afflictions.chill += stats.count(pb::STAT_CHILL);
    afflictions.chill_until = world.tick + period_of(rules.chill_seconds() + world.setting.map->chill_seconds());
    if (enemy.traits.kind->boss()) {
        afflictions.chill = std::min(afflictions.chill, static_cast<int>(rules.boss_chill_limit()));
    } else if (afflictions.thawed_at != kNever) {
        afflictions.chill = std::min(afflictions.chill, usual - 1);
    } else if (afflictions.chill >= usual ||
               (stats.has(pb::STAT_FREEZE_STACKS) && afflictions.chill >= stats.count(pb::STAT_FREEZE_STACKS))) {
        afflictions.chill = 0;
        afflictions.chill_until = kNever;
        afflictions.frozen_until = world.tick + period_of(rules.freeze_seconds());
        world.report({.kind = pb::EVENT_KIND_FREEZE, .target = enemy.id});
    }
}

void add_burn(World& world, Enemy& enemy, const Attack& attack) {
    const Stats& stats = attack.stats;
    const double strength = stats[pb::STAT_BURN] * attack.damage + stats[pb::STAT_BURN_PER_TIER] * attack.tier;
    if (strength <= 0) return;
    const double seconds =
        world.combat_rules().burn_seconds() + world.setting.map->burn_seconds() + stats[pb::STAT_BURN_SECONDS];
    ignite(world, enemy,
           {.effect = {.strength = strength},
            .lasts = period_of(seconds),
            .ignores_resist = stats.has(pb::STAT_BURN_IGNORES_RESIST),
            .spread = stats.count(pb::STAT_BURN_SPREAD),
            .spread_radius = stats[pb::STAT_BURN_SPREAD_RADIUS],
            .attacker = attack.attacker});
}

void add_hex(World& world, Hex& hex, const Attack& attack) {
    const Stats& stats = attack.stats;
    if (!hex.effect.offer(stats[pb::STAT_HEX_RESIST], world.tick + period_of(world.combat_rules().hex_seconds())))
        return;
    hex.burst = stats[pb::STAT_HEX_BURST];
    hex.burst_limit = stats[pb::STAT_HEX_BURST_LIMIT];
    hex.attacker = attack.attacker;
}

void add_fracture(World& world, defence::TimedEffect& fracture, const Stats& stats) {
    const double deepened = std::min(fracture.strength + stats[pb::STAT_FRACTURE], stats[pb::STAT_FRACTURE_LIMIT]);
    fracture.offer(std::max(fracture.strength, deepened),
                   world.tick + period_of(world.combat_rules().fracture_seconds()));
}

void run_burn(World& world, Enemy& enemy, Ticks beat) {
    Burn& burn = enemy.afflictions.burn;
    if (burn.next_beat <= world.tick) {
        burn.next_beat += beat;
        hurt(world, enemy,
             {.amount = burn.effect.strength * to_seconds(beat),
              .type = pb::DAMAGE_TYPE_FIRE,
              .attacker = burn.attacker,
              .ignores_resist = burn.ignores_resist});
    }
}

void expire_afflictions(World& world, Enemy& enemy) {
    Afflictions& all = enemy.afflictions;
    const Ticks now = world.tick;
    if (defence::lapse(all.chill_until, now)) all.chill = 0;
    if (defence::lapse(all.frozen_until, now)) thaw(world, enemy);
    if (defence::lapse(all.burrowed_until, now)) world.report({.kind = pb::EVENT_KIND_SURFACED, .target = enemy.id});
    Ticks next = Ticks::max();
    const auto await = [&next](Ticks moment) { next = moment != kNever ? std::min(next, moment) : next; };
    await(all.chill_until);
    await(all.frozen_until);
    await(all.burrowed_until);
    for (Ticks* until : {&all.thawed_at, &all.shocked_until, &all.stunned_until, &all.immune_until}) {
        defence::lapse(*until, now);
        await(*until);
    }
    for (defence::TimedEffect* effect :
         {&all.curse, &all.fracture, &all.burn.effect, &all.hex.effect, &all.haste, &all.slow}) {
        if (effect->active()) effect->expire(now);
        await(effect->until);
    }
    if (all.burn.effect.active()) next = std::min(next, all.burn.next_beat);
    enemy.review_at = next;
    enemy.shown = status_bits(all);
    enemy.changed();
}

void regenerate(Enemy& enemy, Ticks beat) {
    const Afflictions& all = enemy.afflictions;
    if (enemy.health == enemy.max_health || all.burn.effect.active() || all.curse.active()) return;
    const double healed = enemy.max_health * enemy.traits.kind->regeneration() * to_seconds(beat);
    enemy.health = std::min(enemy.max_health, enemy.health + healed);
    enemy.changed();
}

}  // namespace

void afflict(World& world, Enemy& enemy, const Attack& attack) {
    if (!enemy.alive() || enemy.afflictions.out_of_reach()) return;
    const Stats& stats = attack.stats;
    Afflictions& afflictions = enemy.afflictions;
    enemy.afflictions_changed();
    add_burn(world, enemy, attack);
    if (stats.count(pb::STAT_CHILL) > 0) add_chill(world, enemy, stats);
    if (stats.has(pb::STAT_SHOCK_SECONDS)) {
        afflictions.shocked_until = std::max(afflictions.shocked_until, world.after(stats[pb::STAT_SHOCK_SECONDS]));
    }
    if (stats.has(pb::STAT_CURSE)) {
        afflictions.curse.offer(stats[pb::STAT_CURSE], world.tick + period_of(world.combat_rules().curse_seconds()));
    }
    if (stats.has(pb::STAT_HEX_RESIST)) add_hex(world, afflictions.hex, attack);
    if (stats.has(pb::STAT_FRACTURE)) add_fracture(world, afflictions.fracture, stats);
    if (stats.has(pb::STAT_SLOW)) slow_down(world, enemy, stats[pb::STAT_SLOW], stats[pb::STAT_SLOW_SECONDS]);
}

void ignite(World& world, Enemy& enemy, Burn burn) {
    Burn& old = enemy.afflictions.burn;
    burn.next_beat = old.effect.active() ? old.next_beat : world.tick + period_of(world.combat_rules().beat_seconds());
    burn.effect.until = world.tick + burn.lasts;
    if (old.effect.offer(burn.effect.strength, burn.effect.until)) old = burn;
    enemy.afflictions_changed();
}

void slow_down(World& world, Enemy& enemy, double share, double seconds) {
    if (enemy.traits.kind->unstoppable()) return;
    const pb::CombatRules& rules = world.combat_rules();
    const double most = enemy.traits.kind->boss() ? std::min(1.0, rules.chill_slow() * rules.boss_chill_limit()) : 1;
    enemy.afflictions.slow.offer(std::min(share, most), world.tick + period_of(seconds));
    enemy.afflictions_changed();
}

void stun(World& world, Enemy& enemy, double seconds) {
    if (!enemy.controllable() || enemy.afflictions.burrowed() || world.tick < enemy.stun_ready_at) return;
    enemy.stun_ready_at = world.after(world.combat_rules().control_seconds());
    enemy.afflictions.stunned_until = world.after(seconds);
    enemy.afflictions_changed();
}

void thaw(World& world, Enemy& enemy) {
    enemy.afflictions.frozen_until = kNever;
    enemy.afflictions.thawed_at = world.after(world.combat_rules().thaw_seconds());
    enemy.afflictions_changed();
}

void run_afflictions(World& world) {
    const Ticks beat = period_of(world.combat_rules().beat_seconds());
    // Healing in portions spares the wire a new health for every Troll in every snapshot.
    const bool heals = world.tick % beat == Ticks{};
    for (Enemy& enemy : world.enemies) {
        if (heals && enemy.regenerates && enemy.alive()) regenerate(enemy, beat);
        if (world.tick < enemy.review_at) continue;
        if (enemy.afflictions.burn.effect.active()) run_burn(world, enemy, beat);
        // The slain keep theirs for the Death step.
        if (enemy.alive()) expire_afflictions(world, enemy);
    }
    const auto is_over = [now = world.tick](const auto& thing) { return thing.until <= now; };
    std::erase_if(world.warps, is_over);
    std::erase_if(world.corpses, is_over);
    std::erase_if(world.rubble, is_over);
    defence::lapse(world.standing.warp_until, world.tick);
}

}  // namespace leyline::arcanum
