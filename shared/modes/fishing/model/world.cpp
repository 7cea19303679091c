#include "shared/modes/fishing/model/world.hpp"

#include <fmt/format.h>

namespace leyline::fishing {
namespace {

Seed one_way(Seed seed, std::string_view purpose, Ticks tick = {}) {
    constexpr std::size_t kHexDigits = 16;
    const std::string hash = digest(fmt::format("{} {} {}", seed.value, purpose, tick.count()));
    return {std::stoull(hash.substr(0, kHexDigits), nullptr, 16)};
}

}  // namespace

void seed_state(State& state, Seed seed) {
    state.bite_seed = seed;
    state.random = streams_from(one_way(seed, "shown"));
}

Random bite_random(const State& state, std::string_view purpose) {
    return {one_way(state.bite_seed, purpose, state.tick), purpose};
}

}  // namespace leyline::fishing
