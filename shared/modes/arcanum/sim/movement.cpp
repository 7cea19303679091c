#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

using defence::kStep;
using defence::Progress;

// The index in its route of the tile under something, and the progress at which that tile begins.
constexpr int tile_along(Progress progress) { return (progress + kStep / 2) / kStep; }
constexpr Progress edge_of(int index) { return index * kStep - kStep / 2; }

std::uint32_t route_hash(const defence::Path& route) {
    std::uint32_t hash = 0;
    for (const Point at : route.points)
        hash = hash * 389 + static_cast<std::uint32_t>(kLargestMap.index(tile_on_map(at)));
    return hash;
}

// Empty if the draft is a new route.
std::optional<std::uint32_t> find_draft(World& world) {
    constexpr std::size_t kFewRoutes = 16;  // quicker to compare than to hash
    const bool hashed = world.routes.size() > kFewRoutes;
    while (hashed && world.route_hashes.size() < world.routes.size()) {
        world.route_hashes.push_back(route_hash(world.routes[world.route_hashes.size()]));
    }
    const std::uint32_t hash = hashed ? route_hash(world.draft_route) : 0;
    for (std::uint32_t route = 0; route < world.routes.size(); ++route) {
        if ((!hashed || world.route_hashes[route] == hash) && world.routes[route] == world.draft_route) return route;
    }
    return std::nullopt;
}

// `old_way`, if there is one, serves once the match has no room for another route.
std::uint32_t finish_draft(World& world, std::optional<std::uint32_t> old_way = {}) {
    world.roads.complete(world.draft_route);
    if (const auto known = find_draft(world)) return *known;
    if (old_way && world.routes.size() >= kMostRoutes) return *old_way;
    world.routes.push_back(world.draft_route);
    return static_cast<std::uint32_t>(world.routes.size() - 1);
}

void draft_prefix(World& world, std::uint32_t route, int last) {
    const std::vector<Point>& points = world.routes[route].points;
    world.draft_route.points.assign(points.begin(), points.begin() + last + 1);
}

// At a fork, arrivals take the branches in turn.
void draft_branch(World& world, Tile tile) {
    const RoadMap::Branches branches = world.roads.branches(tile);
    Fork* fork = on_tile(world.forks, tile);
    if (fork == nullptr) fork = &world.forks.emplace_back(Fork{.tile = tile});
    world.draft_route.points.push_back(centre(branches.tiles[fork->arrivals++ % branches.count]));
}

void take_route(World& world, Enemy& enemy, std::uint32_t route) {
    enemy.changed();
    enemy.anchor.route = route;
    enemy.goal = world.routes[route].length();
}

void choose_branch(World& world, Enemy& enemy, int index) {
    enemy.chosen = index;
    const Tile tile = tile_at(world.routes[enemy.anchor.route].points[index]);
    if (!world.roads.forks_at(tile)) return;
    draft_prefix(world, enemy.anchor.route, index);
    draft_branch(world, tile);
    take_route(world, enemy, finish_draft(world, enemy.anchor.route));
}

// The same way as far as the next tile, and a shortest one from there. Whoever is cut off keeps to the old way.
std::uint32_t shortened(World& world, std::uint32_t route, Progress progress) {
    const int next = static_cast<int>(world.routes[route].stretch(progress)) + 1;
    if (!world.roads.leads_home(tile_at(world.routes[route].points[next]))) return route;
    draft_prefix(world, route, next);
    return finish_draft(world, route);
}

const Wall* wall_along(const World& world, const Enemy& enemy, int index) {
    const std::vector<Point>& points = world.routes[enemy.anchor.route].points;
    if (world.walls.empty() || std::cmp_greater_equal(index, points.size())) return nullptr;
    return on_tile(world.walls, tile_at(points[index]));
}

void occupy(World& world, const Enemy& enemy, int index) {
    world.occupied[folded(tile_on_map(world.routes[enemy.anchor.route].points[index]))] = true;
}

Progress speed_of(const Enemy& enemy, double rate, double chill_slow) {
    const Afflictions& afflictions = enemy.afflictions;
    constexpr double kFastest = 29;  // under half a tile a tick, so that no tile is skipped
    double tiles = enemy.form.speed * rate * std::max(0.0, 1 - chill_slow * afflictions.chill) *
                   (1 + afflictions.haste.strength) * std::max(0.0, 1 - afflictions.slow.strength);
    if (enemy.form.rages)
        tiles *= 1 + enemy.traits.kind->rage() * std::clamp(1 - enemy.health / enemy.max_health, 0.0, 1.0);
    tiles = std::min(kFastest, tiles);
    const auto free =
        static_cast<Progress>(tiles * (kStep / kTicksPerSecond) + 0.5);  // NOLINT: std::lround is slow here
    return enemy.halted_by != EntityId{} || afflictions.helpless() || !enemy.alive() ? 0 : free;
}

PlainWalk::Leg leg_between(Point from, Point to) {
    const auto small = [](double whole) { return static_cast<std::int8_t>(whole); };
    return {small(from.x), small(from.y), small(to.x - from.x), small(to.y - from.y)};
}

void plan_plain_walk(const World& world, Enemy& enemy) {
    if (!enemy.alive() || !enemy.grounded() || enemy.afflictions.out_of_reach() || enemy.halted_by != EntityId{} ||
        enemy.blow_wait != 0 || enemy.form.ability != nullptr || enemy.form.restless) {
        return;
    }
    const std::vector<Point>& points = world.routes[enemy.anchor.route].points;
    const int index = tile_along(enemy.progress);
    const int last = static_cast<int>(points.size()) - 1;
    enemy.plain_walk = {.speed = enemy.anchor.speed,
                        .until = std::min(edge_of(index + 1), enemy.goal),
                        .legs = {leg_between(points[index], points[std::min(index + 1, last)]),
                                 leg_between(points[std::max(index - 1, 0)], points[index])}};
}

// Gives the very place that Path::point would.
void walk_on(Enemy& enemy) {
    enemy.progress += enemy.plain_walk.speed;
    const std::uint32_t along = static_cast<std::uint32_t>(enemy.progress) % kStep;
    const PlainWalk::Leg leg = enemy.plain_walk.legs[along >= kStep / 2 ? 1 : 0];
    const double share = along * (1.0 / kStep);
    enemy.at = {leg.x + leg.step_x * share, leg.y + leg.step_y * share};
}

void advance(World& world, Enemy& enemy, Progress speed) {
    if (speed != enemy.anchor.speed) enemy.anchor = {enemy.anchor.route, world.tick - Ticks{1}, enemy.progress, speed};
    if (speed == 0) return enemy.progress < enemy.goal ? plan_plain_walk(world, enemy) : void();
    const Progress reached = std::min(enemy.progress + speed, enemy.goal);
    const int index = tile_along(reached);
    if (index != tile_along(enemy.progress)) {
        if (wall_along(world, enemy, index) != nullptr && enemy.stopped_by_walls()) {
            return place(world, enemy, edge_of(index) - 1);
        }
        if (index > enemy.chosen) choose_branch(world, enemy, index);
        occupy(world, enemy, index);
    }
    if (reached == enemy.goal) return place(world, enemy, reached);
    enemy.progress = reached;
    enemy.at = world.routes[enemy.anchor.route].point(reached);
    plan_plain_walk(world, enemy);
}

void halt(Enemy& enemy, EntityId by) {
    enemy.halted_by = by;
    enemy.changed();
}

bool can_be_held(const Enemy& enemy) {
    return enemy.halted_by == EntityId{} && enemy.grounded() && enemy.controllable() && enemy.targetable();
}

void leak(World& world, Enemy& enemy) {
    const int harm = leak_of(world, enemy.traits);
    enemy.leaving = true;
    if (!world.setting.map->has_siege() && !world.setting.sandbox) {
        note_leak(world, enemy, std::min(harm, world.standing.citadel));
        world.standing.citadel = std::max(0, world.standing.citadel - harm);
    }
    world.report({.kind = pb::EVENT_KIND_LEAK,
                  .target = enemy.id,
                  .at = enemy.at,
                  .amount = static_cast<double>(harm),
                  .subject = enemy.traits.kind->id()});
}

}  // namespace

std::uint32_t next_spawn_route(World& world, int gate) {
    const Tile spawn = world.spawns[(gate > 0 ? gate - 1 : world.spawned++) % world.spawns.size()];
    world.draft_route.points.assign(1, centre(spawn));
    if (world.roads.forks_at(spawn)) draft_branch(world, spawn);
    return finish_draft(world);
}

void reroute(World& world) {
    survey_field(world);
    for (Corpse& corpse : world.corpses) corpse.route = shortened(world, corpse.route, corpse.progress);
    for (Enemy& enemy : world.enemies) {
        take_route(world, enemy, shortened(world, enemy.anchor.route, enemy.progress));
        enemy.chosen = tile_along(enemy.progress);
        if (enemy.chosen * kStep > enemy.progress) choose_branch(world, enemy, enemy.chosen);
    }
}

void place(World& world, Enemy& enemy, Progress progress) {
    take_route(world, enemy, enemy.anchor.route);
    enemy.anchor.tick = world.tick;
    enemy.anchor.progress = enemy.progress = progress;
    enemy.at = world.routes[enemy.anchor.route].point(progress);
    occupy(world, enemy, std::min(tile_along(progress), tile_along(enemy.goal)));
}

void knock_back(World& world, Enemy& enemy, double tiles) {
    if (!enemy.controllable() || enemy.afflictions.burrowed() || world.tick < enemy.knockback_ready_at) return;
    enemy.knockback_ready_at = world.after(world.combat_rules().control_seconds());
    Progress to = std::max(
        0, enemy.progress - static_cast<Progress>(std::lround(std::min<double>(tiles * kStep, enemy.progress))));
    for (int index = tile_along(enemy.progress) - 1; index >= tile_along(to); --index) {
        if (wall_along(world, enemy, index) != nullptr) to = edge_of(index + 1);
    }
    place(world, enemy, to);
}

double warp_rate(const World& world) {
    double rate = 1;
    for (const defence::TimedEffect& warp : world.warps) rate = std::min(rate, warp.strength);
    return rate;
}

void move_enemies(World& world) {
    const double rate = warp_rate(world);
    const double chill_slow = world.combat_rules().chill_slow();
    if (std::exchange(world.plain_walk_rate, rate) != rate) std::ranges::for_each(world.enemies, &Enemy::changed);
    for (Enemy& enemy : world.enemies) {
        if (enemy.progress + enemy.plain_walk.speed < enemy.plain_walk.until) [[likely]] {
            walk_on(enemy);
            continue;
        }
        enemy.changed();
        enemy.halted_for = (enemy.halted_for + Ticks{1}) * static_cast<int>(enemy.halted_by != EntityId{});
        advance(world, enemy, speed_of(enemy, rate, chill_slow));
    }
    // In between, enemies only add the tiles that they enter.
    constexpr Ticks kCensusEvery{16};
    if (world.tick % kCensusEvery == Ticks{}) note_occupied(world);
}

void note_occupied(World& world) {
    world.occupied.reset();
    for (const Enemy& enemy : world.enemies) {
        if (enemy.only_walks()) {
            world.occupied[folded({enemy.plain_walk.legs[0].x, enemy.plain_walk.legs[0].y})] = true;
        } else {
            occupy(world, enemy, tile_along(enemy.progress));
        }
    }
}

void collide(World& world) {
    const bool walled = !world.walls.empty();
    for (Enemy& enemy : world.enemies) {
        enemy.halted_by = {};
        if (enemy.progress >= enemy.goal && enemy.alive()) leak(world, enemy);
        if (!walled || enemy.progress % kStep != kStep / 2 - 1 || !enemy.stopped_by_walls()) continue;
        const Wall* wall = wall_along(world, enemy, tile_along(enemy.progress) + 1);
        if (wall == nullptr) continue;
        halt(enemy, wall->id);
        world.walls[wall - world.walls.data()].undoable = false;
    }
    const double reach = world.content().building().skeleton_reach();
    for (const Skeleton& skeleton : world.skeletons) {
        Enemy* enemy = with_id(world.enemies, skeleton.target, skeleton.target_hint);
        if (enemy == nullptr || skeleton.health <= 0 || skeleton.spell != nullptr) continue;
        if (within(skeleton.at, enemy->at, reach) && can_be_held(*enemy)) halt(*enemy, skeleton.id);
    }
}

void hold_enemies(World& world, EntityId holder, Point at, double reach, int most) {
    for (Enemy& enemy : world.enemies) {
        if (most <= 0) return;
        if (!within(at, enemy.at, reach) || !can_be_held(enemy)) continue;
        halt(enemy, holder);
        --most;
    }
}

}  // namespace leyline::arcanum
