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
    return attack;
}

void conjure_storm(World& world, const Attack& attack, const pb::SpellFigures& figures, Point at) {
    const Ticks period = period_of(figures.pulse_seconds());
    const EntityId id = world.new_id();
    world.storms.push_back({id, world.tick + period, period, attack});
    world.zones.push_back({.id = id,
                           .kind = pb::ZONE_KIND_STORM,
                           .source = attack.attacker.source,
                           .at = at,
                           .radius = figures.radius(),
                           .begins = world.tick,
                           .ends = world.tick + period * static_cast<int>(figures.pulses() - 1)});
}

void empower_towers(World& world, const pb::SpellFigures& figures, Point at) {
    for (Tower& tower : world.towers) {
        if (!within(at, centre(tower.tile), figures.tower_radius())) continue;
        tower.spell_power = std::max(tower.spell_power, figures.tower_power());
        tower.spell_power_until = world.tick + period_of(figures.lasts_seconds());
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
    if (figures.teleports()) {
        player.hero.at = at;
        player.hero.walk.clear();
    }
    if (figures.pulses() > 0) {
        const Attack attack = spell_attack(world, player, spell, figures);
        strike_area(world, attack, at, figures.radius());
        if (figures.pulses() > 1) conjure_storm(world, attack, figures, at);
    }
    for (Enemy& enemy : world.enemies) {
        if (figures.stun_seconds() > 0 && within(at, enemy.at, figures.radius())) {
            stun(world, enemy, figures.stun_seconds());
        }
    }
    if (figures.tower_power() > 0) empower_towers(world, figures, at);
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

void run_storms(World& world) {
    for (Storm& storm : world.storms) {
        if (world.tick < storm.next_pulse) continue;
        storm.next_pulse += storm.period;
        const Zone zone = *with_id(world.zones, storm.id);
        world.report({.kind = pb::EVENT_KIND_PULSE,
                      .source = zone.source,
                      .at = zone.at,
                      .radius = zone.radius,
                      .damage_type = storm.attack.type});
        strike_area(world, storm.attack, zone.at, zone.radius);
        if (storm.next_pulse > zone.ends) std::erase(world.zones, zone);
    }
    std::erase_if(world.storms, [&world](const Storm& storm) { return with_id(world.zones, storm.id) == nullptr; });
}

}  // namespace leyline::arcanum
