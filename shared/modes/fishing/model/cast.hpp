#pragma once

#include "shared/modes/fishing/model/calendar.hpp"
#include "shared/modes/fishing/model/tackle.hpp"

// From the charge to the drifting float (F12 to F14). The client draws with the same functions.
namespace leyline::fishing {

// 0 to 1 and back, without end.
[[nodiscard]] double charge_power(const pb::Content& content, Ticks held);

[[nodiscard]] Reach cast_distance(const pb::Content& content, const Gear& gear, double power, const Weather& weather);

// The arc that lands the lure on its mark on time. Speeds are in px/s, and up is positive.
struct Flight {
    double forward_speed = 0;
    double upward_speed = 0;
    double gravity = 0;

    [[nodiscard]] Pixels forward_at(Seconds time) const { return {forward_speed * time.count()}; }
    [[nodiscard]] Pixels height_at(Seconds time) const {
        return {(upward_speed - gravity * time.count() / 2) * time.count()};
    }
};

[[nodiscard]] Flight flight_to(const pb::Content& content, const pb::Lake& lake, Reach distance);

// Where the float is one tick later.
[[nodiscard]] Reach drift(const pb::Lake& lake, const Weather& weather, Reach position);

}  // namespace leyline::fishing
