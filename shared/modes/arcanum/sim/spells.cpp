#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

Attack spell_attack(const World& world, const Player& player, const pb::Spell& spell, const pb::SpellFigures& figures) {
    const double level = level_factor(world.content(), player.mastery);
    const double factor = level * (figures.has_damage_factor() ? figures.damage_factor() : 1);
    Attack attack{.attacker = {.source = player.hero.id},
                  .from = player.hero.at,
                  .damage = figures.damage() * factor,
                  .type = spell.damage_type()};
    attack.stats.set(pb::STAT_HITS_FLYERS, 1);
    attack.stats.set(pb::STAT_BURN_PER_TIER, figures.burn() * factor);
    attack.stats.set(pb::STAT_CHILL, figures.chill());
    attack.stats.set(pb::STAT_ALWAYS_SHATTERS, figures.shatters() ? 1 : 0);
    attack.stats.set(pb::STAT_SLOW, figures.slow());
    attack.stats.set(pb::STAT_SLOW_SECONDS, figures.slow_seconds());
    return attack;
}

bool does_anything(const Attack& attack) {
    return attack.damage > 0 || attack.stats.has(pb::STAT_BURN_PER_TIER) || attack.stats.has(pb::STAT_CHILL) ||
           attack.stats.has(pb::STAT_SLOW) || attack.stats.has(pb::STAT_ALWAYS_SHATTERS);
}

void pulse_spell(World& world, const Player& player, const pb::Spell& spell, const pb::SpellFigures& figures,
                 Point at) {
    Attack attack = spell_attack(world, player, spell, figures);
    // One that can harm nobody does not strike at all.
    if (!does_anything(attack)) attack.stats = {};
    const double healing = figures.healing() * level_factor(world.content(), player.mastery);
    if (does_anything(attack))
        strike_along(world, attack, figures.sweeps() ? player.hero.at : at, at, figures.radius());
    if (healing > 0) heal_allies(world, player.hero.id, at, figures.radius(), healing);
    if (figures.pulses() == 1) return;
    const Ticks period = period_of(figures.pulse_seconds());
    add_storm(world,
              {.kind = pb::ZONE_KIND_STORM,
               .at = at,
               .radius = figures.radius(),
               .ends = world.tick + period * static_cast<int>(figures.pulses() - 1),
               .spell = &spell},
              period, attack, healing);
}

void control_enemies(World& world, const pb::SpellFigures& figures, Point at) {
    for (Enemy& enemy : world.enemies) {
        if (!within(at, enemy.at, figures.radius())) continue;
        if (figures.stun_seconds() > 0) stun(world, enemy, figures.stun_seconds());
        if (figures.knockback() > 0 && enemy.alive()) knock_back(world, enemy, figures.knockback());
    }
}

void empower_towers(World& world, const pb::SpellFigures& figures, Point at) {
    for (Tower& tower : world.towers) {
        if (!within(at, centre(tower.tile), figures.tower_radius())) continue;
        const Ticks until = world.tick + period_of(figures.lasts_seconds());
        if (figures.attunes()) tower.attuned_until = std::max(tower.attuned_until, until);
        if (figures.tower_power() == 0) continue;
        tower.spell_power = std::max(tower.spell_power, figures.tower_power());
        tower.spell_power_until = until;
    }
    refresh_towers(world);
}

void work_spell(World& world, Player& player, const pb::Spell& spell, const pb::SpellFigures& figures, Point at) {
    world.report({.kind = pb::EVENT_KIND_SPELL,
                  .source = player.hero.id,
                  .from = player.hero.at,
                  .at = at,
                  .radius = figures.radius(),
                  .damage_type = spell.damage_type(),
                  .subject = spell.id()});
    ++player.counts.spells_cast;
    if (figures.pulses() > 0) pulse_spell(world, player, spell, figures, at);
    if (figures.teleports()) {
        player.hero.at = at;
        player.hero.walk.clear();
    }
    control_enemies(world, figures, at);
    if (figures.summons() > 0) summon_allies(world, player, spell, figures, at);
    if (figures.tower_power() > 0 || figures.attunes()) empower_towers(world, figures, at);
    if (figures.enemy_rate() > 0) {
        world.warps.push_back({figures.enemy_rate(), world.tick + period_of(figures.lasts_seconds())});
        world.standing.warp_until = std::max(world.standing.warp_until, world.warps.back().until);
    }
}

}  // namespace

void try_pending_cast(World& world, Player& player) {
    Hero& hero = player.hero;
    KnownSpell& known = *std::ranges::find(player.mastery.spells, hero.pending_cast->spell, &KnownSpell::spell);
    const pb::SpellFigures& figures = world.catalog->spell(*known.spell, known.rank);
    const Point at = figures.range() > 0 ? hero.pending_cast->at : hero.at;
    if (!within(hero.at, at, figures.range())) return;
    hero.pending_cast.reset();

    // The mana may have been drained, or spent, while he walked.
    if (player.mana < figures.mana() || world.tick < known.ready_at) return;
    player.mana -= figures.mana();
    known.ready_at = world.after(figures.cooldown_seconds());
    work_spell(world, player, *known.spell, figures, at);
}

}  // namespace leyline::arcanum
