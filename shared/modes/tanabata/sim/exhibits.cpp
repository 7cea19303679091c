// Scenarios that begin in the middle of a wave, among towers that no bot would craft, so that all can be looked at.
#include <fmt/format.h>

#include <functional>

#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kShares = 6;  // into which the named towers are divided

// Steps of the route at which a row of towers begins.
constexpr int kEarlyStep = 6;
constexpr int kLateStep = 20;

std::vector<const TowerKind*> named_kinds(const World& world) {
    std::vector<const TowerKind*> kinds;
    for (const TowerKind& kind : world.catalog->towers()) {
        if (kind.named()) kinds.push_back(&kind);
    }
    return kinds;
}

void set_down(World& world, const TowerKind& kind, Hex hex) {
    if (kind.role == Role::Miner && world.deposit_at(hex) == nullptr) world.deposits.push_back({hex, 60, 60});
    add_tower(world, kind, hex, false);
    rewire(world);
}

// On the free hex nearest to `wanted` that the route does not use.
Hex set_down_near(World& world, const TowerKind& kind, Hex wanted) {
    for (int reach = 0; reach <= kBoardReach; ++reach) {
        std::optional<Hex> found;
        for_each_in_grid(wanted, reach, [&](Hex hex) {
            if (!found && world.setting.terrain[hex] == Terrain::Open && world.tower_at(hex) == nullptr &&
                std::ranges::count(world.ground_route.hexes, hex) == 0)
                found = hex;
        });
        if (!found) continue;
        set_down(world, kind, *found);
        return *found;
    }
    return wanted;
}

// One share of the named towers, on both sides of the route. Each has a miner, and one with an aura has a neighbour.
void line_the_route(World& world, int share, int first_step) {
    const std::vector<const TowerKind*> kinds = named_kinds(world);
    const int first = static_cast<int>(kinds.size()) * share / kShares;
    for (int index = first; index < static_cast<int>(kinds.size()) * (share + 1) / kShares; ++index) {
        const Hex passed = world.ground_route.hex_at((first_step + 2 * (index - first)) * defence::kStep);
        const int side = index % 2 == 0 ? 1 : -1;
        const Hex hex = set_down_near(world, *kinds[index], passed + Hex{-side, 2 * side});
        set_down_near(world, world.catalog->miner(1), hex);
        if (kinds[index]->boosts_towers())
            set_down_near(world, world.catalog->base_tower(world.content().families(0), 1), hex);
    }
}

// The map's last blueprint, with named towers in the middle of it.
void build_a_maze(World& world) {
    const auto& blueprints = world.setting.map->blueprints();
    if (blueprints.empty()) return line_the_route(world, 0, kLateStep);
    std::vector<Hex> hexes =
        fit_blueprint(world, unpack_hexes(blueprints.rbegin()->hexes()).value_or(std::vector<Hex>{})).to_build;
    std::ranges::stable_sort(hexes, {}, [](Hex hex) { return steps_between(hex, {}); });
    std::vector<const TowerKind*> kinds = named_kinds(world);
    for (const Hex hex : hexes) {
        const bool linked = std::ranges::any_of(kHexSides, [&](Hex side) {
            const Tower* neighbour = world.tower_at(hex + side);
            return neighbour != nullptr && neighbour->kind->role != Role::Wall;
        });
        if (kinds.empty() || !linked) {
            set_down(world, kinds.empty() ? world.catalog->wall() : world.catalog->miner(1), hex);
            continue;
        }
        set_down(world, *kinds.back(), hex);
        kinds.pop_back();
    }
    towers_moved(world);
}

// The longest of the late waves.
int crowded_wave(const World& world) {
    int best = last_wave(world);
    for (int wave = best; wave > last_wave(world) * 2 / 3; --wave) {
        const pb::Wave candidate = wave_of(world, wave);
        const bool walks = !find_id(world.content().enemies(), candidate.groups(0).enemy())->flying();
        if (walks && enemy_count(candidate) > enemy_count(wave_of(world, best))) best = wave;
    }
    return best;
}

// Nothing dies on the way, so that the picture has a crowd.
void play_unseen(World& world, int wave, const std::function<bool()>& far_enough) {
    start_at_wave(world, wave);
    world.standing.spare_rounds = 0;
    advance_phase(world);
    advance_phase(world);
    for (int tick = 0; tick < 40 * kTicksPerSecond && world.standing.phase == pb::PHASE_WAVE && !far_enough(); ++tick) {
        step_world(world);
        for (Enemy& enemy : world.enemies) enemy.health = enemy.figures.max_health;
        for (Deposit& deposit : world.deposits) deposit.current_reserve = deposit.max_reserve;
    }
    world.projectiles.clear();
    // The picture should catch every beam alight and every shot in the air.
    for (Gun& gun : world.guns) {
        if (gun.figures.rate < 2)
            gun.reload = gun.figures.rate * (gun.kind->spec.attack() == pb::ATTACK_TYPE_LASER ? 0.6 : 0.45);
    }
}

void play_a_crowd(World& world, int steps) {
    play_unseen(world, crowded_wave(world), [&world, steps] {
        return std::ranges::any_of(world.enemies, [steps](const Enemy& enemy) {
            return !enemy.kind->flying() && enemy.progress >= steps * defence::kStep;
        });
    });
    for (Enemy& enemy : world.enemies) enemy.health *= enemy.id.value % 3 == 0 ? 0.01 : 0.7;
}

void play_the_last_wave(World& world, double seconds_before_thunderbolt) {
    line_the_route(world, kShares - 1, kEarlyStep);
    const double age = world.content().abilities().thunderbolt_cooldown() - seconds_before_thunderbolt;
    play_unseen(world, last_wave(world), [&world, age] {
        return !world.enemies.empty() && to_seconds(world.tick - world.enemies.front().born) >= age;
    });
}

}  // namespace

bool stage_exhibit(World& world, std::string_view name) {
    for (int share = 0; share < kShares; ++share) {
        if (name != fmt::format("exhibit:towers:{}", share + 1)) continue;
        line_the_route(world, share, kLateStep);
        play_a_crowd(world, kLateStep + 11);
        return true;
    }
    if (name == "exhibit:maze") {
        build_a_maze(world);
        play_a_crowd(world, 34);
    } else if (name == "exhibit:thunderbolt") {
        play_the_last_wave(world, 0.5);
    } else if (name == "exhibit:flood") {
        play_the_last_wave(world, 1.6);
        const double floods = world.content().abilities().floods();
        for (Enemy& enemy : world.enemies) enemy.health = enemy.figures.max_health * floods / (floods + 1) + 1;
    } else {
        return false;
    }
    return true;
}

}  // namespace leyline::tanabata
