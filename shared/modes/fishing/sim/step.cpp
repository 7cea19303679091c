#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {

void step_world(World& world) {
    if (world.state.over) return;
    ++world.state.tick;
    run_calendar(world);
    world.state.tournament ? run_tournament(world) : run_wildlife(world);
    run_angling(world);
}

}  // namespace leyline::fishing
