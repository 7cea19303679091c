#pragma once

#include <vector>

namespace leyline::client {

// Moves on effects that have an `age` and a `life` in seconds, and drops those that have run out.
template <typename Effect>
void age_effects(std::vector<Effect>& effects, float seconds) {
    for (Effect& each : effects) each.age += seconds;
    std::erase_if(effects, [](const Effect& each) { return each.age >= each.life; });
}

// Falls from 1 to 0 over an effect's life.
template <typename Effect>
[[nodiscard]] float strength_of(const Effect& effect) {
    return 1 - effect.age / effect.life;
}

}  // namespace leyline::client
