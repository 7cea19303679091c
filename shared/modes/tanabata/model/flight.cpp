#include "shared/modes/tanabata/model/flight.hpp"

#include "shared/core/angles.hpp"

namespace leyline::tanabata {

double stride_of(const pb::Combat& combat, const TowerKind& kind, bool shard) {
    const double multiplier = kind.spec.projectile_speed_multiplier();
    const double speed = shard ? combat.shard_speed() : combat.projectile_speed() * (multiplier > 0 ? multiplier : 1);
    return speed / kTicksPerSecond;
}

Point lead(Point from, double stride, const Route& route, const defence::Anchor& target, Ticks now) {
    constexpr int kRefinements = 3;
    Point aim = route.path.point(target.progress_at(now));
    for (int refinement = 0; refinement < kRefinements; ++refinement) {
        aim = route.path.point(target.progress_at(now + FractionalTicks{distance(from, aim) / stride}));
    }
    return aim != from ? direction(from, aim) : Point{1, 0};
}

void fly(Flight& flight, const pb::Combat& combat, Point target, Ticks now) {
    const double turns_a_tick = 1 / (combat.homing_interval() * kTicksPerSecond);
    const int age = (now - flight.launched).count();
    const auto turns_by = [turns_a_tick](int ticks) { return static_cast<int>(ticks * turns_a_tick + 1e-9); };
    if (flight.shard) {
        if (target != flight.at) flight.heading = direction(flight.at, target);
    } else if (turns_by(age + 1) > turns_by(age) && within(flight.at, target, combat.homing_range())) {
        flight.heading = turn_towards(flight.heading, target - flight.at, combat.homing_share());
    }
    flight.at = flight.at + flight.heading * flight.stride;
}

}  // namespace leyline::tanabata
