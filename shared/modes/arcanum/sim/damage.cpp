#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

double defence_against(const pb::CombatRules& rules, const Enemy& enemy, const Damage& damage) {
    double defence = enemy.form.armour - enemy.afflictions.fracture.strength;
    if (damage.type != pb::DAMAGE_TYPE_PHYSICAL) {
        const double resist = damage.type == pb::DAMAGE_TYPE_FIRE ? enemy.form.fire_resist : enemy.form.resist;
        defence = resist - enemy.afflictions.hex.effect.strength;
    }
    if (enemy.form.reacts && enemy.quirks.ward == damage.type + 1) defence += enemy.traits.kind->adaptation();
    // Ignoring defence is not the same as lowering it: it stops at none.
    if (defence > 0) defence = damage.ignores_resist ? 0 : std::max(0.0, defence - damage.attacker.penetration);
    return std::clamp(defence, rules.least_defence(), rules.most_defence());
}

void begin_next_phase(World& world, Enemy& boss) {
    ++boss.traits.phase;
    take_form(world, boss);
    boss.health = boss.max_health;
    boss.afflictions = {.immune_until = world.after(world.combat_rules().phase_rest_seconds())};
    boss.afflictions_changed();
    boss.ability_wait = boss.form.ability != nullptr ? nearest_ticks(boss.form.ability->every_seconds()).count() : 0;
    std::erase_if(world.zones, [&boss](const Zone& zone) { return zone.source == boss.id; });
    world.report(
        {.kind = pb::EVENT_KIND_BOSS_PHASE, .target = boss.id, .amount = static_cast<double>(boss.traits.phase)});
}

}  // namespace

double hurt(World& world, Enemy& enemy, const Damage& damage) {
    const bool physical = damage.type == pb::DAMAGE_TYPE_PHYSICAL;
    if (!enemy.alive() || enemy.afflictions.out_of_reach() || (physical && enemy.form.phased)) return 0;
    if (enemy.form.reacts && enemy.traits.kind->has_absorbs() && enemy.traits.kind->absorbs() == damage.type) {
        absorb(world, enemy, damage);
        return 0;
    }

    const pb::CombatRules& rules = world.combat_rules();
    const double bonuses = damage.bonus + enemy.afflictions.curse.strength +
                           (physical && enemy.afflictions.shocked() ? rules.shock_bonus() : 0);
    const double dealt = damage.amount * (1 + bonuses) * (1 - defence_against(rules, enemy, damage) / 100) *
                         (damage.shatters ? rules.shatter_factor() : 1);
    world.report({.kind = pb::EVENT_KIND_HIT,
                  .target = enemy.id,
                  .amount = dealt,
                  .damage_type = damage.type,
                  .derived = damage.derived,
                  .shatters = damage.shatters});
    note_damage(world, damage.attacker.source, std::min(dealt, enemy.health));
    if (enemy.form.reacts) adapt(world, enemy, damage.type, dealt);
    enemy.health -= dealt;
    enemy.changed();
    if (enemy.health <= 0) empty_bar(world, enemy, damage.attacker);
    return dealt;
}

void empty_bar(World& world, Enemy& enemy, const DamageSource& attacker) {
    if (enemy.health > 0) note_damage(world, attacker.source, enemy.health);
    if (enemy.traits.phase < enemy.traits.kind->later_phases_size()) return begin_next_phase(world, enemy);
    enemy.health = 0;
    enemy.killer = attacker;
    enemy.changed();
}

void burst(World& world, pb::EventKind kind, Point at, double radius, const Damage& damage) {
    if (!world.allows_side_effect()) return;
    world.report({.kind = kind, .at = at, .radius = radius, .damage_type = damage.type});
    for (Enemy& enemy : world.enemies) {
        if (within(at, enemy.at, radius)) hurt(world, enemy, damage);
    }
}

}  // namespace leyline::arcanum
