#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {

void map_wards(World& world) {
    world.wards = {};
    for (const Gun& gun : world.guns) {
        const pb::TowerSpec& spec = gun.kind->spec;
        if (!(spec.silences() || spec.stops_healing()) || !powered(world, world.towers[gun.tower])) continue;
        for_each_in_grid(gun.hex, static_cast<int>(spec.aura_radius()), [&](Hex hex) {
            Ward& ward = world.wards[hex];
            ward = {ward.silences || spec.silences(), ward.stops_healing || spec.stops_healing()};
        });
    }
}

void feel_wards(World& world, Enemy& enemy) {
    const AbilitySet abilities = enemy.figures.abilities;
    const bool silenced = world.wards[enemy.hex].silences && abilities != AbilitySet{} && !enemy.figures.boss &&
                          !abilities.has(pb::ABILITY_EFFECT_IMMUNITY);
    if (silenced && !enemy.silenced) world.report({.kind = pb::EVENT_KIND_SILENCED, .target = enemy.id});
    enemy.silenced = silenced;
}

}  // namespace leyline::tanabata
