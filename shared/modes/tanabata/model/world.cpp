#include "shared/modes/tanabata/model/world.hpp"

namespace leyline::tanabata {

pb::DamageType veiled_from(const World& world, const Enemy& enemy) {
    if (!enemy.has(pb::ABILITY_VEIL)) return pb::DAMAGE_TYPE_INTERNAL;
    const Ticks turn = std::max(Ticks{1}, nearest_ticks(world.content().abilities().veil_duration()));
    return (world.tick - enemy.born) / turn % 2 == 0 ? pb::DAMAGE_TYPE_PHYSICAL : pb::DAMAGE_TYPE_MAGICAL;
}

double armor_of(const World& world, const Enemy& enemy, pb::DamageType type) {
    const pb::Abilities& abilities = world.content().abilities();
    const double gained = enemy.traits.reactive_stacks * abilities.reactive_armor() +
                          (veiled_from(world, enemy) == type ? abilities.veil_armor() : 0);
    if (type == pb::DAMAGE_TYPE_PHYSICAL) return enemy.figures.physical_armor + gained - enemy.totals.physical_shred;
    if (type == pb::DAMAGE_TYPE_MAGICAL) return enemy.figures.magical_armor + gained - enemy.totals.magical_shred;
    return 0;
}

bool taunts(const World& world, const Enemy& enemy) {
    if (!enemy.has(pb::ABILITY_AGGRO)) return false;
    const Ticks rest = nearest_ticks(world.content().abilities().aggro_cooldown());
    return (world.tick - enemy.born) % (rest + nearest_ticks(world.content().abilities().aggro_duration())) >= rest;
}

int healers_near(const World& world, const Enemy& enemy) {
    if (world.healers.empty()) return 0;
    return world.healers[Grid<bool>::index(enemy.hex)] - (enemy.heals_around ? 1 : 0);
}

EnemySeen visible_part(const World& world, const Enemy& enemy) {
    const auto bit = [](Status status, bool holds) { return holds ? static_cast<std::uint32_t>(status) : 0U; };
    const auto armor = [&](pb::DamageType type) {
        return static_cast<int>(std::lround(std::clamp(armor_of(world, enemy, type), -1e9, 1e9)));
    };
    const AfflictionTotals& totals = enemy.totals;
    const std::uint32_t statuses =
        bit(Status::Slowed, totals.slow_factor < 1) | bit(Status::Poisoned, totals.poisoned) |
        bit(Status::Bashed, totals.bashed) | bit(Status::Shredded, totals.physical_shred + totals.magical_shred > 0) |
        bit(Status::Rushing, enemy.rush_until != Ticks{}) | bit(Status::Aggro, taunts(world, enemy)) |
        bit(Status::BeingHealed, healers_near(world, enemy) > 0) | bit(Status::Exposed, totals.exposure > 0) |
        bit(Status::Grounded, totals.exposure > 0 && enemy.kind->flying()) | bit(Status::Silenced, enemy.silenced) |
        bit(Status::Unhealing, world.wards[enemy.hex].stops_healing) |
        bit(Status::VeiledPhysical, veiled_from(world, enemy) == pb::DAMAGE_TYPE_PHYSICAL) |
        bit(Status::VeiledMagical, veiled_from(world, enemy) == pb::DAMAGE_TYPE_MAGICAL);
    const Condition condition{enemy.traits, statuses, totals.jade_stacks, armor(pb::DAMAGE_TYPE_PHYSICAL),
                              armor(pb::DAMAGE_TYPE_MAGICAL)};
    return {enemy.id, enemy.kind, static_cast<int>(std::ceil(enemy.health)), enemy.anchor, condition, enemy.figures};
}

}  // namespace leyline::tanabata
