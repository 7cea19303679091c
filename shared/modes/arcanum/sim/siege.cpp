#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

const pb::EnemyKind& scarcest_kind(const World& world) {
    const pb::EnemyKind* scarcest = nullptr;
    std::ptrdiff_t fewest = 0;
    for (const std::string& id : world.setting.map->siege().kinds()) {
        const pb::EnemyKind* kind = find(world.content().enemies(), id);
        const auto alive = std::ranges::count(world.enemies, kind, [](const Enemy& each) { return each.traits.kind; });
        if (scarcest != nullptr && alive >= fewest) continue;
        scarcest = kind;
        fewest = alive;
    }
    return *scarcest;
}

// `share` is how far along the road it starts.
void add_besieger(World& world, double share) {
    const std::uint32_t route = next_spawn_route(world);
    add_enemy(world, {.kind = &scarcest_kind(world), .wave = world.standing.wave}, route,
              static_cast<combat::Progress>(world.routes[route].length() * share));
}

}  // namespace

void begin_siege(World& world) {
    const pb::Siege& siege = world.setting.map->siege();
    world.standing.stage = pb::STAGE_DEFENDING;
    world.standing.wave = 1;
    world.standing.practice = true;
    for (const Tile plot : tiles_of(world.setting.field, Ground::Plot)) {
        const std::string& kind = siege.towers(static_cast<int>(world.towers.size()) % siege.towers_size());
        add_tower(world, Seat{}, *find(world.content().towers(), kind), plot);
    }
    refresh_towers(world);

    Random random{world.seed, "siege"};
    while (world.enemies.size() < siege.enemies()) add_besieger(world, random.unit());
}

void top_up_siege(World& world) {
    while (world.enemies.size() < world.setting.map->siege().enemies()) add_besieger(world, 0);
}

}  // namespace leyline::arcanum
