#include "client/modes/fishing/world/moment.hpp"

#include "client/gfx/geometry.hpp"
#include "shared/modes/fishing/model/cast.hpp"
#include "shared/modes/fishing/model/looks.hpp"
#include "shared/modes/fishing/model/tackle.hpp"

namespace leyline::fishing::front {

float Moment::window_left() const { return std::max(0.F, 1 - elapsed / std::max(0.01F, view.status.window_seconds())); }

const pb::Move* Moment::move() const {
    return is(pb::ACTIVITY_REEL) ? find_id(content.moves(), view.gauges.move()) : nullptr;
}

pb::MoveLook::Sign Moment::sign() const {
    const pb::Move* present = move();
    return present != nullptr ? look_of(*present).sign() : pb::MoveLook::SIGN_UNSPECIFIED;
}

float Moment::distance_limit() const {
    const float told = view.status.distance_limit();
    return told > 1 ? told : static_cast<float>(content.reeling().distance_limit());
}

const pb::WeatherLook& Moment::weather() const {
    const pb::Weather* present = find_id(content.weathers(), view.world.weather());
    return present != nullptr ? present->look() : pb::WeatherLook::default_instance();
}

bool fights_by_behaviours(const pb::Content& content, const View& view) {
    const pb::Tuning* tuning = find_id(content.tunings(), view.status.tuning());
    return tuning != nullptr && has_behaviours(content, *tuning);
}

bool is_living_water(const pb::Content& content, const View& view) {
    const pb::Tuning* tuning = find_id(content.tunings(), view.status.tuning());
    return tuning != nullptr && tuning->living_water();
}

Reach aim_of(const pb::Content& content, const View& view, float power) {
    const pb::Status& status = view.status;
    const pb::Tuning* tuning = find_id(content.tunings(), status.tuning());
    Gear gear{.cast = 1};
    if (tuning != nullptr && find_id(content.rods(), status.rod()) != nullptr &&
        find_id(content.lures(), status.lure()) != nullptr) {
        const Loadout loadout{.rod = status.rod(), .lure = status.lure(), .reel = status.reel(), .line = status.line()};
        gear = under_tuning(content, *tuning, gear_of(content, loadout));
    }
    return cast_distance(content, gear, power, {.wind = view.world.wind()});
}

const Water& water_in(std::span<const Water> waters, const View& view) {
    const Water* water = find_id(waters, view.status.water());
    return water != nullptr ? *water : waters.front();
}

Moment moment_of(const pb::Content& content, std::span<const Water> waters,
                 const client::Interpolator<View>& playback) {
    const FractionalTicks tick = playback.tick();
    const View& from = playback.from();
    const View& to = playback.to();
    const View& view = tick >= to.since() ? to : from;
    const FractionalTicks elapsed = std::max(FractionalTicks{}, tick - view.since());

    // Gauges jump from one activity to the next, so they are blended only within one.
    const bool steady = from.since() == to.since() && from.status.activity() == to.status.activity();
    const auto gauge = [&](std::uint32_t (pb::Gauges::*read)() const, double scale) {
        const double value =
            steady ? std::lerp((from.gauges.*read)(), (to.gauges.*read)(), playback.blend()) : (view.gauges.*read)();
        return static_cast<float>(value / scale);
    };
    const Water& water = water_in(waters, view);
    const FractionalTicks move_age = FractionalTicks{static_cast<double>(view.gauges.move_ticks())} + tick - view.tick;
    Moment moment{.content = content,
                  .water = water,
                  .view = view,
                  .elapsed = static_cast<float>(to_seconds(elapsed)),
                  .daylight = daylight_at(water.lake, std::max(UnixTime{}, view.clock().at(tick))),
                  .float_position = gauge(&pb::Gauges::float_position, kPositionScale),
                  .tension = gauge(&pb::Gauges::tension, kFineScale),
                  .distance = gauge(&pb::Gauges::distance, kFineScale),
                  .stamina = gauge(&pb::Gauges::stamina, kCoarseScale),
                  .escape = gauge(&pb::Gauges::escape, kCoarseScale),
                  .force = gauge(&pb::Gauges::force, kForceScale),
                  .match_seconds = static_cast<float>(to_seconds(tick)),
                  .move_seconds = std::max(0.F, static_cast<float>(to_seconds(move_age))),
                  .holding = view.gauges.holding()};
    if (moment.is(pb::ACTIVITY_CHARGE)) moment.power = static_cast<float>(charge_power(content, round<Ticks>(elapsed)));
    return moment;
}

FightCue fight_cue(const Moment& moment) {
    constexpr Ticks kFirstRunCue = std::chrono::duration_cast<Ticks>(std::chrono::milliseconds{2500});
    const pb::Gauges& gauges = moment.view.gauges;
    const pb::Tuning* tuning = find_id(moment.content.tunings(), moment.view.status.tuning());
    if (gauges.diving()) return FightCue::Dive;
    if (tuning != nullptr && tuning->first_run() && std::cmp_less(gauges.fight_ticks(), kFirstRunCue.count())) {
        return FightCue::FirstRun;
    }
    if (gauges.tired()) return FightCue::Tired;
    return gauges.pulling() ? FightCue::Pull : FightCue::Calm;
}

float line_sag(const Moment& moment) {
    constexpr float kSlackSag = 18;
    constexpr float kOvertakenSag = 58;
    if (moment.doing(pb::MoveLook::SIGN_CHARGING)) return kOvertakenSag * gfx::ease(0.3F + 3 * moment.move_seconds);
    return moment.over_drag() ? 0 : kSlackSag * std::max(0.F, 1 - moment.tension);
}

}  // namespace leyline::fishing::front
