#include "shared/modes/fishing/model/world.hpp"

namespace leyline::fishing {

void seed_state(State& state, Seed seed) {
    state.bite_seed = seed;
    state.random = streams_from(derive_seed(seed, "shown", state.tournament ? state.tournament->bites : 0));
}

Random bite_random(const State& state, std::string_view purpose) {
    const std::optional<Tournament>& race = state.tournament;
    const std::int64_t moment = race ? std::int64_t{race->bites} << 32 | race->rolls : state.tick.count();
    return {derive_seed(state.bite_seed, purpose, moment), purpose};
}

}  // namespace leyline::fishing
