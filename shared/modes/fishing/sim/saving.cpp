#include "shared/modes/fishing/sim/systems.hpp"
#include "shared/state/hash.hpp"

namespace leyline::fishing {

std::uint64_t hash_world(const World& world) { return state::hash_of(world.state, world.water.id()); }

std::optional<std::string> save_world(const World& /*world*/) { return std::nullopt; }

}  // namespace leyline::fishing
