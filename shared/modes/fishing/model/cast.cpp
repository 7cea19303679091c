#include "shared/modes/fishing/model/cast.hpp"

#include <cmath>

namespace leyline::fishing {

double charge_power(const pb::Content& content, Ticks held) {
    return 1 - std::abs(1 - std::fmod(to_seconds(held) / content.casting().full_charge_seconds(), 2));
}

Reach cast_distance(const pb::Content& content, const Gear& gear, double power, const Weather& weather) {
    const pb::Casting& casting = content.casting();
    const double thrown = at(casting.distance_by_power(), power) * gear.cast * (1 + casting.wind_gain() * weather.wind);
    return {std::clamp(thrown, 0.0, casting.greatest_distance())};
}

Flight flight_to(const pb::Content& content, const pb::Lake& lake, Reach distance) {
    const double seconds = content.timing().flight_seconds();
    const double upward_speed = 4 * content.casting().apex_px() / seconds;
    return {lake.width_px() * distance.value / seconds, upward_speed, 2 * upward_speed / seconds};
}

Reach drift(const pb::Lake& lake, const Weather& weather, Reach position) {
    const double px_per_second = lake.drift_per_wind() * weather.wind + lake.drift_per_current() * weather.current;
    return {std::clamp(position.value + px_per_second / kTicksPerSecond / lake.width_px(), lake.float_limits().low(),
                       lake.float_limits().high())};
}

}  // namespace leyline::fishing
