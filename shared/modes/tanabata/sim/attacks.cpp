#include <numbers>

#include "shared/core/angles.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/sim/nearest.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

// One shot or pulse that the gun's sources can pay for.
struct Shot {
    World& world;
    GunIndex index;
    Reserves reserves;
    Gun& gun = world.guns[index];
    const pb::TowerSpec& spec = gun.kind->spec;
    const Network& network = world.circuit.networks[gun.network];

    [[nodiscard]] bool in_range(const Enemy& enemy) const {
        return !enemy.gone && steps_between(gun.hex, enemy.hex) <= gun.figures.range;
    }

    [[nodiscard]] const Network::Mine& pick_source() const {
        std::size_t ahead = world.combat_random.below(reserves.sources);
        return *std::ranges::find_if(network.mines, [&](const Network::Mine& mine) {
            return !depleted(world, world.deposits[mine.deposit]) && ahead-- == 0;
        });
    }

    // Returns what is still owed.
    [[nodiscard]] double draw_on(const Network::Mine& mine, double price) const {
        Deposit& deposit = world.deposits[mine.deposit];
        if (price <= 0 || depleted(world, deposit)) return price;
        const Tower& miner = world.towers[mine.tower];
        const double efficiency = miner.kind->miner->efficiency();
        const double owed = price - deposit.current_reserve * efficiency;
        deposit.current_reserve = std::max(0.0, deposit.current_reserve - price / efficiency);
        if (depleted(world, deposit)) {
            world.auras_stale = true;
            world.report({.kind = pb::EVENT_KIND_DEPLETED, .source = miner.id});
        }
        return owed;
    }

    // Returns the damage, which the reserves decide as they were before.
    [[nodiscard]] double pay(double multiplier = 1) const {
        const pb::Combat& combat = world.content().combat();
        const Network::Mine& source = pick_source();
        multiplier *= scarcity_multiplier(combat, *gun.kind, world.deposits[source.deposit].current_reserve) *
                      network_multiplier(combat, reserves.current, reserves.most) * gun.figures.mvp_multiplier;
        double owed = draw_on(source, gun.figures.price);
        for (const Network::Mine& mine : network.mines) owed = draw_on(mine, owed);
        return round_down((spec.damage() + gun.figures.kill_bonus) * multiplier) + gun.figures.damage_bonus;
    }

    [[nodiscard]] Nearest choose_targets() const {
        Nearest targets{std::max(1U, spec.split_count())};
        Nearest taunter{1};
        for (Enemy& enemy : world.enemies) {
            if (enemy.gone) continue;
            const std::uint32_t steps = steps_between(gun.hex, enemy.hex);
            // A laser that gains by it stays on its target.
            if (std::cmp_less_equal(steps, gun.figures.range))
                targets.offer(enemy, enemy.id == gun.focus_target ? -1.0 : steps);
            if (steps <= world.content().abilities().aggro_radius() && taunts(world, enemy))
                taunter.offer(enemy, steps);
        }
        if (taunter.enemies().empty()) return targets;
        return in_range(*taunter.enemies().front()) ? taunter : Nearest{0};
    }

    [[nodiscard]] bool aim() const {
        if (spec.attack() == pb::ATTACK_TYPE_PROJECTILE && world.projectiles.size() >= kMostProjectiles) return false;
        const Nearest targets = choose_targets();
        if (targets.enemies().empty()) return false;
        const bool critical = spec.critical_chance() > 0 && world.combat_random.chance(spec.critical_chance());
        const double damage = pay(critical ? spec.critical_multiplier() : 1);
        const EntityId first = targets.enemies().front()->id;
        if (critical) world.report({.kind = pb::EVENT_KIND_CRITICAL, .source = world.id_of(index), .target = first});
        if (spec.focus_share() > 0 && std::exchange(gun.focus_target, first) != first) gun.focus_hits = 0;
        for (Enemy* target : targets.enemies()) {
            if (spec.attack() == pb::ATTACK_TYPE_PROJECTILE) {
                launch(world, index, *target, damage);
            } else if (!target->gone) {
                fire_laser(world, index, *target, damage);
            }
        }
        return true;
    }

    [[nodiscard]] bool erupt() const {
        const auto caught = std::ranges::count_if(world.enemies, [this](const Enemy& each) { return in_range(each); });
        const double others_caught = static_cast<double>(caught - 1);
        const double others = static_cast<double>(world.spawn_order.size() - 1);
        const double lone = world.content().combat().lone_pulse_multiplier();
        const double damage = pay(others > 0 ? lone - (lone - 1) * others_caught / others : 1);
        world.report({.kind = pb::EVENT_KIND_PULSE, .source = world.id_of(index)});
        for (Enemy& enemy : world.enemies) {
            if (in_range(enemy)) hit(world, index, enemy, damage);
        }
        return true;
    }

    [[nodiscard]] bool sweep() const {
        const Point beam = unit_at(beam_angle(world, world.tick));
        const double edge = unit_at(world.content().combat().beam_degrees() * (std::numbers::pi / 360)).x;
        std::optional<double> damage;
        for (Enemy& enemy : world.enemies) {
            const Point way = world.position(enemy) - centre(gun.hex);
            if (enemy.gone || !within(way, {}, gun.figures.range) || dot(way, beam) < edge * distance(way, {}))
                continue;
            if (!damage) damage = pay();
            hit(world, index, enemy, *damage);
        }
        return damage.has_value();
    }
};

}  // namespace

// The gun has an enemy near, which for an area of effect means in range.
bool attack(World& world, GunIndex gun) {
    const Shot shot{world, gun, reserves_of(world, world.circuit.networks[world.guns[gun].network])};
    if (shot.reserves.sources == 0 || shot.reserves.usable < shot.gun.figures.price) return false;
    if (shot.gun.kind->aims()) return shot.aim();
    if (shot.spec.attack() == pb::ATTACK_TYPE_AREA_OF_EFFECT) return shot.erupt();
    if (shot.spec.attack() == pb::ATTACK_TYPE_BEACON) return shot.sweep();
    std::ignore = shot.pay();
    return true;
}

}  // namespace leyline::tanabata
