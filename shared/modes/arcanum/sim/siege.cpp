#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

// Each newcomer is of the scarcest kind, and starts share() of the way along the road.
template <typename Share>
void fill_siege(World& world, Share share) {
    const pb::Siege& siege = world.setting.map->siege();
    if (world.enemies.size() >= siege.enemies()) return;
    using Count = std::pair<const pb::EnemyKind*, std::ptrdiff_t>;
    thread_local std::vector<Count> counts;
    counts.clear();
    for (const std::string& id : siege.kinds()) {
        const pb::EnemyKind* kind = find_id(world.content().enemies(), id);
        if (std::ranges::count(counts, kind, &Count::first) > 0) continue;
        counts.emplace_back(
            kind, std::ranges::count(world.enemies, kind, [](const Enemy& each) { return each.traits.kind; }));
    }
    while (world.enemies.size() < siege.enemies()) {
        Count& scarcest = *std::ranges::min_element(counts, {}, &Count::second);
        ++scarcest.second;
        const std::uint32_t route = next_spawn_route(world);
        add_enemy(world, {.kind = scarcest.first, .wave = world.standing.wave}, route,
                  static_cast<defence::Progress>(world.routes[route].length() * share()));
    }
}

}  // namespace

void begin_siege(World& world) {
    const pb::Siege& siege = world.setting.map->siege();
    world.standing.stage = pb::STAGE_DEFENDING;
    world.standing.wave = 1;
    world.standing.practice = true;
    for (const Tile plot : tiles_of(world.setting.field, Ground::Plot)) {
        const std::string& kind = siege.towers(static_cast<int>(world.towers.size()) % siege.towers_size());
        add_tower(world, Seat{}, *find_id(world.content().towers(), kind), plot);
    }
    refresh_towers(world);

    Random random{world.seed, "siege"};  // a mechanism
    fill_siege(world, [&random] { return random.unit(); });
}

void top_up_siege(World& world) {
    fill_siege(world, [] { return 0.0; });
}

}  // namespace leyline::arcanum
