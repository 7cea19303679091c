#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/terms.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

// A player whom a leak has just brought down stays down.
void heal(World& world, std::uint32_t health, EntityId giver = {}) {
    const int gained =
        std::min(static_cast<int>(health), full_health(world.content(), world.setting) - world.score.health);
    if (gained <= 0 || world.score.health <= 0) return;
    world.score.health += gained;
    world.report({.kind = pb::EVENT_KIND_HEALED, .source = giver, .amount = static_cast<std::uint32_t>(gained)});
}

}  // namespace

void heal_for_boss(World& world) { heal(world, world.setting.difficulty->boss_health()); }

void heal_for_clean_wave(World& world) {
    world.report({.kind = pb::EVENT_KIND_CLEAN_WAVE, .amount = static_cast<std::uint32_t>(world.standing.wave)});
    heal(world, world.setting.difficulty->clean_wave_health());
    std::uint32_t most = 0;
    EntityId giver;
    for (const Tower& tower : world.towers) {
        if (tower.kind->spec.clean_wave_health() <= most || !has_miner(world, tower)) continue;
        most = tower.kind->spec.clean_wave_health();
        giver = tower.id;
    }
    heal(world, most, giver);
}

}  // namespace leyline::tanabata
