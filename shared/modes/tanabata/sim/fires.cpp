#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kBurnsInSecond = 2;

double heat_of(const Gun& gun) {
    return gun.kind->spec.fire_per_second() * gun.figures.mvp_multiplier / kBurnsInSecond;
}

}  // namespace

void light_fire(World& world, GunIndex gun, Hex hex) {
    std::vector<Fire>& burning = world.fires.burning;
    std::erase_if(burning, [&](const Fire& fire) { return fire.tally == gun && fire.hex == hex; });
    if (burning.size() >= kMostFires) burning.erase(burning.begin());
    burning.push_back({gun, hex, world.tick + nearest_ticks(world.guns[gun].kind->spec.fire_duration())});
}

void burn_enemies(World& world) {
    std::vector<Fire>& burning = world.fires.burning;
    std::erase_if(burning, [&world](const Fire& fire) { return fire.until < world.tick; });
    if (burning.empty() || world.tick.count() % (kTicksPerSecond / kBurnsInSecond) != 0) return;
    for (Enemy& enemy : world.enemies) {
        if (enemy.gone || enemy.kind->flying()) continue;
        double hottest = 0;
        int lit_by = 0;
        for (const Fire& fire : burning) {
            const Gun& gun = world.guns[fire.tally];
            if (heat_of(gun) <= hottest ||
                !within(world.position(enemy), centre(fire.hex), gun.kind->spec.splash_radius()))
                continue;
            hottest = heat_of(gun);
            lit_by = fire.tally;
        }
        if (hottest > 0) hurt_over_time(world, static_cast<GunIndex>(lit_by), enemy, hottest, pb::EVENT_KIND_FIRE_TICK);
    }
}

}  // namespace leyline::tanabata
