#include <numeric>

#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

// Speed auras multiply without limit, and the work of a tick must not.
constexpr int kMostShotsInTick = 4;
constexpr double kLoaded = 1e-9;

template <typename Visit>
void for_each_covered(const Gun& gun, Visit visit) {
    int reach = gun.figures.most_range;
    // A beam's range is straight, and an enemy may be up to half a step from the centre of its hex.
    if (gun.kind->spec.attack() == pb::ATTACK_TYPE_BEACON) reach = static_cast<int>((reach + 0.5) / kHexRowHeight);
    for_each_in_grid(gun.hex, reach, visit);
}

void map_coverage(World& world) {
    Coverage& coverage = world.coverage;
    coverage.ends = {};
    std::size_t total = 0;
    for (const Gun& gun : world.guns) {
        for_each_covered(gun, [&](Hex hex) {
            ++coverage.ends[hex];
            ++total;
        });
    }
    // Each hex starts at its beginning, and filling it carries it to its end.
    std::exclusive_scan(coverage.ends.cells.begin(), coverage.ends.cells.end(), coverage.ends.cells.begin(), 0);
    coverage.guns.resize(total);
    for (GunIndex gun = 0; gun < static_cast<GunIndex>(world.guns.size()); ++gun) {
        for_each_covered(world.guns[gun], [&](Hex hex) { coverage.guns[coverage.ends[hex]++] = gun; });
    }
}

// Says whether it can still neither attack nor reload.
bool recover(World& world, Gun& gun) {
    if (gun.disarmed_until <= world.tick) gun.disarmed_until = {};
    if (gun.hindered_until < world.tick) gun.hindered_until = {};
    Tower& tower = world.towers[gun.tower];
    tower.disarmed = gun.disarmed_until != Ticks{};
    tower.hindered = gun.hindered_until != Ticks{};
    return tower.disarmed;
}

}  // namespace

void set_up_guns(World& world) {
    world.guns.clear();
    for (int index = 0; index < std::ssize(world.towers); ++index) {
        const Tower& tower = world.towers[index];
        if (tower.kind->role != Role::Attack) continue;
        world.guns.push_back(
            {.kind = tower.kind, .hex = tower.hex, .tower = index, .network = world.circuit.network_of[index]});
    }
    refresh_guns(world);
    map_coverage(world);
}

void refresh_guns(World& world) {
    for (Gun& gun : world.guns) gun.figures = tower_figures(world, world.towers[gun.tower]);
    map_wards(world);
    world.auras_stale = false;
}

// No enemy is ever on the grid's first hex, which is part of its border.
void count_near(World& world, Hex hex, int change) {
    const auto& ends = world.coverage.ends.cells;
    const int cell = Grid<int>::index(hex);
    for (int i = ends[cell - 1]; i < ends[cell]; ++i) world.guns[world.coverage.guns[i]].enemies_near += change;
}

void run_towers(World& world) {
    const double slowdown = world.content().abilities().untouchable_slowdown();
    for (GunIndex index = 0; Gun & gun : world.guns) {
        const GunIndex own = index++;
        if (gun.disarmed_until + gun.hindered_until != Ticks{} && recover(world, gun)) continue;
        if (gun.reload > 0) {
            const double gain = gun.figures.rate * (1.0 / kTicksPerSecond);
            gun.reload -= gun.hindered_until != Ticks{} ? gain / slowdown : gain;
        }
        for (int shots = 0; gun.reload <= kLoaded; ++shots) {
            if (gun.enemies_near == 0 || shots == kMostShotsInTick || !attack(world, own)) {
                gun.reload = 0;
                break;
            }
            gun.reload += 1;
        }
    }
}

}  // namespace leyline::tanabata
