#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum {
namespace {

// Further than anybody walks between two snapshots.
constexpr double kTeleportDistance = 2;

Point glide(const View& view, Point was, Point is, FractionalTicks time) {
    if (time >= view.tick || view.previous_tick >= view.tick) return is;
    return lerp(was, is, std::max(0.0, (time - view.previous_tick) / (view.tick - view.previous_tick)));
}

Point aim_of(const View& view, const ShotSeen& shot, FractionalTicks time) {
    const EnemySeen* target = with_id(view.enemies, shot.launch.target);
    return target != nullptr ? view.pose(*target, time).at : shot.aim;
}

}  // namespace

Pose View::pose(const EnemySeen& enemy, FractionalTicks time) const {
    const defence::Path& route = routes[enemy.anchor.route];
    const Point is = route.point(enemy.anchor.progress_at(std::max<FractionalTicks>(time, tick)));
    return {glide(*this, enemy.was, is, time), route.heading(enemy.anchor.progress_at(time))};
}

Pose View::pose(const SkeletonSeen& skeleton, FractionalTicks time) const {
    const Point at = glide(*this, skeleton.was, skeleton.at, time);
    const EnemySeen* target = with_id(enemies, skeleton.target);
    return {at, target != nullptr ? direction(at, pose(*target, time).at) : direction(skeleton.was, skeleton.at)};
}

Pose View::pose(const HeroSeen& hero, FractionalTicks time) const {
    if (!within(hero.was, hero.at, kTeleportDistance)) return {hero.at, {}};
    return {glide(*this, hero.was, hero.at, time), direction(hero.was, hero.at)};
}

Pose View::pose(const ShotSeen& shot, FractionalTicks time) const {
    const Point aim = aim_of(*this, shot, time);
    return {lerp(shot.launch.from, aim, std::clamp(flown(shot, time), 0.0, 1.0)), direction(shot.launch.from, aim)};
}

double View::flown(const ShotSeen& shot, FractionalTicks time) const {
    const double way = std::max(0.1, distance(shot.launch.from, aim_of(*this, shot, time)));
    return to_seconds(time - shot.launch.tick) * content().combat().shot_speed() / way;
}

std::optional<Point> View::locate(EntityId id, FractionalTicks time) const {
    if (const EnemySeen* enemy = with_id(enemies, id)) return pose(*enemy, time).at;
    if (const Tower* tower = with_id(towers, id)) return centre(tower->tile);
    if (const Wall* wall = with_id(walls, id)) return centre(wall->tile);
    if (const SkeletonSeen* skeleton = with_id(skeletons, id)) return pose(*skeleton, time).at;
    for (const PlayerSeen& player : players) {
        if (player.hero.id == id) return pose(player.hero, time).at;
    }
    return std::nullopt;
}

View view_of_map(std::shared_ptr<const Catalog> catalog, const pb::Map& map) {
    View view{std::move(catalog)};
    view.setting = {.map = &map, .difficulty = &view.content().difficulties(0), .field = field_of(map)};
    view.standing.citadel = static_cast<int>(view.content().field().citadel_health());
    view.standing.devices_ready_at.resize(map.devices_size());
    return view;
}

}  // namespace leyline::arcanum
