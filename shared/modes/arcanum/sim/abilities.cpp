#include <cmath>

#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

constexpr double kMostGrownHealth = 1e9;

void report_use(World& world, pb::EventKind kind, const Enemy& user, const pb::Ability& ability) {
    world.report({.kind = kind,
                  .source = user.id,
                  .at = user.at,
                  .radius = ability.radius(),
                  .subject = user.traits.kind->id()});
}

// False if it helped nobody.
template <typename Help>
bool help_others(World& world, const Enemy& user, const pb::Ability& ability, Help help) {
    if (!world.allows_side_effect()) return false;
    bool helped = false;
    for (Enemy& other : world.enemies) {
        if (other.id != user.id && other.alive() && within(user.at, other.at, ability.radius())) helped |= help(other);
    }
    return helped;
}

void heal_others(World& world, const Enemy& user, const pb::Ability& ability) {
    const bool healed = help_others(world, user, ability, [&ability](Enemy& other) {
        if (other.health >= other.max_health || other.traits.kind->boss() || other.afflictions.curse.active())
            return false;
        other.health = std::min(other.max_health, other.health + other.max_health * ability.strength());
        other.changed();
        return true;
    });
    if (healed) report_use(world, pb::EVENT_KIND_MEND, user, ability);
}

void hasten_others(World& world, const Enemy& user, const pb::Ability& ability) {
    const bool hastened = help_others(world, user, ability, [&](Enemy& other) {
        other.afflictions_changed();
        return other.afflictions.haste.offer(ability.strength(), world.tick + period_of(ability.lasts_seconds()));
    });
    if (hastened) report_use(world, pb::EVENT_KIND_HASTE, user, ability);
}

void burrow(World& world, Enemy& user, const pb::Ability& ability) {
    user.afflictions.burrowed_until = world.tick + period_of(ability.lasts_seconds());
    user.afflictions_changed();
    world.report({.kind = pb::EVENT_KIND_BURROWED, .target = user.id, .at = user.at});
}

template <typename Eligible>
Tower* nearest_tower(World& world, Point from, double reach, Eligible eligible) {
    Tower* best = nullptr;
    for (Tower& tower : world.towers) {
        if (!within(from, centre(tower.tile), reach) || !eligible(tower)) continue;
        if (best == nullptr || distance_squared(from, centre(tower.tile)) < distance_squared(from, centre(best->tile)))
            best = &tower;
    }
    return best;
}

// Its purchases are settled, so that it cannot escape by being undone and built again.
void afflict_tower(World& world, Tower& tower, Ticks Tower::* until, const pb::Ability& ability) {
    tower.*until = std::max(tower.*until, world.tick + period_of(ability.lasts_seconds()));
    settle_purchases(world, tower);
    world.towers_stale = true;
}

bool detonate(World& world, Enemy& user, const pb::Ability& ability) {
    Event blast{
        .kind = pb::EVENT_KIND_DETONATED, .source = user.id, .from = user.at, .subject = user.traits.kind->id()};
    if (const Wall* wall = with_id(world.walls, user.halted_by)) {
        blast.target = wall->id;
        blast.at = centre(wall->tile);
        hurt_ally(world, wall->id, ability.damage() * wave_factor(world.content(), user.traits.wave), user.id);
    } else if (Tower* tower =
                   nearest_tower(world, user.at, ability.range(), [](const Tower& each) { return !each.sealed(); })) {
        blast.target = tower->id;
        blast.at = centre(tower->tile);
        afflict_tower(world, *tower, &Tower::sealed_until, ability);
    } else {
        return false;
    }
    user.leaving = true;
    user.changed();
    world.report(blast);
    return true;
}

void grow(Enemy& user, const pb::Ability& ability) {
    const double added = std::min(user.max_health * ability.strength(), kMostGrownHealth - user.max_health);
    if (added <= 0 || std::cmp_greater_equal(user.quirks.growth, ability.count())) return;
    ++user.quirks.growth;
    user.max_health += added;
    user.health = std::min(user.max_health, user.health + added);
    user.traits.max_health = static_cast<int>(std::ceil(user.max_health));
    user.changed();
}

void drain_ley(World& world, Enemy& user, const pb::Ability& ability) {
    bool fed = false;
    for (Tower& tower : world.towers) {
        if (!within(user.at, centre(tower.tile), ability.radius())) continue;
        if (!tower.drained() && world.work_of(tower).figures.attunement == Attunement::None) continue;
        afflict_tower(world, tower, &Tower::drained_until, ability);
        world.report({.kind = pb::EVENT_KIND_LEY_DRAINED, .source = user.id, .target = tower.id});
        fed = true;
    }
    if (fed) grow(user, ability);
}

void silence_runes(World& world, const Enemy& user, const pb::Ability& ability) {
    for (Tower& tower : world.towers) {
        if (tower.runes == RuneSlots{} || !within(user.at, centre(tower.tile), ability.radius())) continue;
        if (!tower.silenced()) world.report({.kind = pb::EVENT_KIND_SILENCED, .source = user.id, .target = tower.id});
        afflict_tower(world, tower, &Tower::silenced_until, ability);
    }
}

bool steal(World& world, Enemy& user, const pb::Ability& ability) {
    constexpr int kMostLoot = 1'000'000;
    const Tower* tower = nearest_tower(world, user.at, ability.range(), [&world](const Tower& each) {
        return each.owner.value < world.players.size() && world.players[each.owner.value].gold >= 1;
    });
    if (tower == nullptr || user.quirks.loot >= kMostLoot) return false;
    double& purse = world.players[tower->owner.value].gold;
    const double taken = std::floor(std::min<double>(ability.gold(), purse));
    purse -= taken;
    user.quirks.loot += static_cast<int>(taken);
    user.changed();
    world.report({.kind = pb::EVENT_KIND_STOLEN, .source = user.id, .target = tower->id, .amount = taken});
    return true;
}

}  // namespace

bool use_quick_ability(World& world, Enemy& enemy, const pb::Ability& ability) {
    switch (ability.kind()) {
        case pb::ABILITY_KIND_HEAL: heal_others(world, enemy, ability); break;
        case pb::ABILITY_KIND_HASTE: hasten_others(world, enemy, ability); break;
        case pb::ABILITY_KIND_BURROW: burrow(world, enemy, ability); break;
        case pb::ABILITY_KIND_DETONATE: return detonate(world, enemy, ability);
        case pb::ABILITY_KIND_DRAIN_LEY: drain_ley(world, enemy, ability); break;
        case pb::ABILITY_KIND_SILENCE: silence_runes(world, enemy, ability); break;
        case pb::ABILITY_KIND_STEAL: return steal(world, enemy, ability);
        default: break;
    }
    return true;
}

}  // namespace leyline::arcanum
