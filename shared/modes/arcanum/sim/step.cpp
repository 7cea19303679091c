#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {

// A55. A tower picks its target as it attacks, since an enemy that has just been slain is no longer one.
void step_world(World& world) {
    if (world.standing.stage == pb::STAGE_OVER) return;
    ++world.tick;

    defence::expire_seats(world);
    run_waves(world);
    spawn_enemies(world);
    if (!world.incoming.empty()) spawn_incoming(world);
    if (!world.hazards.empty()) run_hazards(world);

    move_enemies(world);
    move_skeletons(world);
    move_heroes(world);

    aim_skeletons(world);

    run_towers(world);
    run_skeletons(world);
    run_heroes(world);
    run_storms(world);
    run_enemies(world);

    fly_shots(world);

    run_afflictions(world);
    expire_tower_effects(world);

    collide(world);
    hold_crowds(world);
    if (world.has_restless) run_restless(world);

    settle_deaths(world);
    bury_skeletons(world);

    restore_heroes(world);
    run_economy(world);
    if (world.tick % kTallyEvery == Ticks{}) show_tallies(world);
    world.side_effects = 0;
}

}  // namespace leyline::arcanum
