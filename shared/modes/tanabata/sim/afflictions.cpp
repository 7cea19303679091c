#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

constexpr Ticks kBetweenTicks{kTicksPerSecond};

double poison_strength(const Gun& gun) { return gun.kind->spec.poison_per_second() * gun.figures.mvp_multiplier; }

template <typename Matches>
Affliction* find_affliction(Enemy& enemy, pb::Effect effect, Matches matches) {
    const auto found = std::ranges::find_if(
        enemy.afflictions, [&](const Affliction& each) { return each.effect == effect && matches(each); });
    return found != enemy.afflictions.end() ? &*found : nullptr;
}

struct Afflicting {
    World& world;
    GunIndex index;
    Enemy& enemy;
    const Gun& gun = world.guns[index];
    const pb::TowerSpec& spec = gun.kind->spec;

    // Takes the place of `old`, if there is one, and leaves its next tick as it was.
    void lay(pb::Effect effect, double seconds, Affliction* old = nullptr) const {
        const Ticks until = world.tick + nearest_ticks(seconds);
        const bool ticks = effect == pb::EFFECT_POISON || effect == pb::EFFECT_JADE;
        if (old != nullptr) {
            *old = {effect, index, until, old->next_tick};
        } else {
            enemy.afflictions.push_back({effect, index, until, ticks ? world.tick + kBetweenTicks : Ticks{}});
        }
    }

    void slow() const {
        const auto same_kind = [this](const Affliction& old) { return world.guns[old.gun].kind == gun.kind; };
        lay(pb::EFFECT_SLOW, spec.slow_duration(), find_affliction(enemy, pb::EFFECT_SLOW, same_kind));
    }

    void poison() const {
        Affliction* old = find_affliction(enemy, pb::EFFECT_POISON, [](const Affliction&) { return true; });
        if (old != nullptr && poison_strength(world.guns[old->gun]) > poison_strength(gun)) return;
        lay(pb::EFFECT_POISON, spec.poison_duration(), old);
    }

    void stack_poison() const {
        const pb::Combat& combat = world.content().combat();
        if (std::cmp_less(enemy.totals.jade_stacks, combat.jade_most_stacks())) {
            lay(pb::EFFECT_JADE, combat.jade_duration());
        }
    }

    void expose() const {
        Affliction* old = find_affliction(enemy, pb::EFFECT_EXPOSURE, [](const Affliction&) { return true; });
        if (enemy.totals.exposure > spec.exposure()) return;
        if (old == nullptr)
            world.report({.kind = pb::EVENT_KIND_EXPOSED, .source = world.id_of(index), .target = enemy.id});
        lay(pb::EFFECT_EXPOSURE, spec.exposure_duration(), old);
    }

    void bash() const {
        if (!world.combat_random.chance(spec.bash_chance())) return;
        lay(pb::EFFECT_BASH, spec.bash_duration(),
            find_affliction(enemy, pb::EFFECT_BASH, [](const Affliction&) { return true; }));
        if (std::exchange(enemy.rush_until, {}) != Ticks{}) {
            enemy.rush_at = world.tick + nearest_ticks(world.content().abilities().rush_cooldown());
        }
        world.report({.kind = pb::EVENT_KIND_BASHED, .source = world.id_of(index), .target = enemy.id});
    }
};

AfflictionTotals weigh(const World& world, const Enemy& enemy) {
    AfflictionTotals totals;
    for (const Affliction& affliction : enemy.afflictions) {
        const pb::TowerSpec& spec = world.guns[affliction.gun].kind->spec;
        switch (affliction.effect) {
            case pb::EFFECT_SLOW: totals.slow_factor *= spec.slow_multiplier(); break;
            case pb::EFFECT_POISON: totals.poisoned = true; break;
            case pb::EFFECT_JADE: ++totals.jade_stacks; break;
            case pb::EFFECT_BASH: totals.bashed = true; break;
            case pb::EFFECT_EXPOSURE: totals.exposure = spec.exposure(); break;
            default: totals.physical_shred += spec.physical_shred(); totals.magical_shred += spec.magical_shred();
        }
        totals.next_due = std::min(totals.next_due, affliction.until);
        if (affliction.next_tick != Ticks{}) totals.next_due = std::min(totals.next_due, affliction.next_tick);
    }
    return totals;
}

}  // namespace

void afflict(World& world, GunIndex gun, Enemy& enemy) {
    const Afflicting afflicting{world, gun, enemy};
    const pb::TowerSpec& spec = afflicting.spec;
    if (spec.afflicts_only_flyers() && !enemy.kind->flying()) return;
    const bool shreds = spec.physical_shred() + spec.magical_shred() > 0 && enemy.afflictions.size() < kMostAfflictions;
    const bool hampers =
        !enemy.has(pb::ABILITY_EFFECT_IMMUNITY) &&
        (spec.slow_multiplier() + spec.poison_per_second() + spec.bash_chance() > 0 || spec.jade_poison());
    if (shreds) afflicting.lay(pb::EFFECT_SHRED, spec.shred_duration());
    if (hampers) {
        if (spec.slow_multiplier() > 0) afflicting.slow();
        if (spec.poison_per_second() > 0) afflicting.poison();
        if (spec.jade_poison()) afflicting.stack_poison();
        if (spec.bash_chance() > 0) afflicting.bash();
    }
    if (spec.exposure() > 0) afflicting.expose();
    if (shreds || hampers || spec.exposure() > 0) reassess(world, enemy);
    if (spec.knockback_chance() > 0) knock_back(world, gun, enemy);
}

void reassess(const World& world, Enemy& enemy) {
    const pb::Combat& combat = world.content().combat();
    const AfflictionTotals& totals = enemy.totals = weigh(world, enemy);
    const double stacks_factor = std::max(0.0, 1 - combat.jade_slow() * totals.jade_stacks);
    const double rush = enemy.rush_until != Ticks{} ? world.content().abilities().rush_multiplier() : 1;
    const double speed =
        enemy.figures.speed * std::max(combat.least_slow_factor(), totals.slow_factor * stacks_factor) * rush;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and std::lround is slow here
    enemy.pace = totals.bashed ? 0 : std::max(1, static_cast<int>(speed * defence::kStep / kTicksPerSecond + 0.5));
}

void tick_afflictions(World& world, Enemy& enemy) {
    if (world.tick < enemy.totals.next_due) return;
    // By index, since a kraken shell may empty the list on the way.
    for (std::size_t i = 0; i < enemy.afflictions.size() && !enemy.gone; ++i) {
        Affliction& affliction = enemy.afflictions[i];
        if (affliction.next_tick != world.tick) continue;
        affliction.next_tick += kBetweenTicks;
        const Gun& gun = world.guns[affliction.gun];
        if (affliction.effect == pb::EFFECT_POISON) {
            hurt_over_time(world, affliction.gun, enemy, poison_strength(gun), pb::EVENT_KIND_POISON_TICK);
        } else {
            const double tick = stack_damage(world.content().combat(), enemy.totals.jade_stacks, enemy.kind->flying());
            hurt_over_time(world, affliction.gun, enemy, tick * gun.figures.mvp_multiplier, pb::EVENT_KIND_JADE_TICK);
        }
    }
    std::erase_if(enemy.afflictions, [&world](const Affliction& each) { return each.until <= world.tick; });
    reassess(world, enemy);
}

}  // namespace leyline::tanabata
