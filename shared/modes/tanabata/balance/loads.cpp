#include "shared/modes/tanabata/balance/loads.hpp"

#include "shared/modes/tanabata/balance/trial.hpp"

namespace leyline::tanabata {
namespace {

// In powers of two. Each probe goes up or down by the next of these, from what the wave before asked.
constexpr std::array kProbeSteps{1.6, 0.8, 0.4, 0.2};

// The wave has just begun.
bool stops_wave(World world, double multiple) {
    pb::Difficulty harder = *world.setting.difficulty;
    harder.set_health_multiplier(harder.health_multiplier() * multiple);
    harder.set_regeneration_multiplier(harder.regeneration_multiplier() * multiple);
    world.setting.difficulty = &harder;
    while (world.standing.phase == pb::PHASE_WAVE && world.score.leaked == 0) step_world(world);
    return world.score.leaked == 0;
}

}  // namespace

std::vector<double> measure_loads(World start, Strategy& strategy, int waves) {
    start.score.health = std::numeric_limits<int>::max();
    TanabataMatch match{std::move(start)};
    std::vector<double> loads;
    double load = -1;
    while (std::ssize(loads) < waves && match.world().standing.phase <= pb::PHASE_WAVE) {
        prepare_wave(match, strategy);
        for (const double step : kProbeSteps) load += stops_wave(match.world(), std::exp2(-load)) ? -step : step;
        loads.push_back(load);
        while (match.world().standing.phase == pb::PHASE_WAVE) match.step();
    }
    return loads;
}

}  // namespace leyline::tanabata
