#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {

void step_world(World& world) {
    if (world.over()) return;
    ++world.tick;
    defence::expire_seats(world);
    keep_race_clock(world);
    if (world.standing.phase != pb::PHASE_WAVE) return;
    if (world.auras_stale) refresh_guns(world);
    spawn_enemies(world);
    move_enemies(world);
    run_enemies(world);
    burn_enemies(world);
    run_towers(world);
    move_projectiles(world);
    sweep_enemies(world);
    settle_wave(world);
}

}  // namespace leyline::tanabata
