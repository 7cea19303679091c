#include "shared/modes/tanabata/view/view.hpp"

#include "shared/modes/tanabata/model/energy.hpp"

namespace leyline::tanabata {

Pose View::pose(const EnemySeen& enemy, FractionalTicks time) const {
    const defence::Path& path = route_of(*enemy.kind).path;
    const defence::Progress progress = enemy.progress_at(time);
    return {path.point(progress), path.heading(progress)};
}

std::optional<Pose> View::pose(const ShotSeen& shot, FractionalTicks time) {
    if (time < shot.since || (shot.landed && time > shot.until)) return std::nullopt;
    const double share = shot.until > shot.since ? (time - shot.since) / (shot.until - shot.since) : 1;
    return Pose{lerp(shot.was, shot.flight.at, std::min(share, 1.0)), shot.flight.heading};
}

Silence View::silence(const Tower& tower) const {
    const Network* network = network_of(*this, tower);
    if (tower.kind->role != Role::Attack) return Silence::None;
    if (network == nullptr || network->mines.empty()) return Silence::NoMiner;
    const Reserves reserves = reserves_of(*this, *network);
    if (reserves.sources == 0) return Silence::Depleted;
    if (reserves.usable < tower_figures(*this, tower).price) return Silence::TooLittleOre;
    if (tower.disarmed) return Silence::Disarmed;

    std::uint32_t taunter = std::numeric_limits<std::uint32_t>::max();
    for (const EnemySeen& enemy : enemies) {
        const std::uint32_t steps = steps_between(tower.hex, route_of(*enemy.kind).hex_at(enemy.progress_at(tick)));
        if (enemy.condition.is(Status::Aggro)) taunter = std::min(taunter, steps);
    }
    const bool taunted =
        taunter <= content().abilities().aggro_radius() && std::cmp_greater(taunter, tower_figures(*this, tower).range);
    return taunted && tower.kind->aims() ? Silence::Taunted : Silence::None;
}

}  // namespace leyline::tanabata
