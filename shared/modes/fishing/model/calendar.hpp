#pragma once

#include <string>

#include "shared/modes/fishing/model/figures.hpp"

// What all players share at one moment: the date, the weather and the light (F8 to F10).
namespace leyline::fishing {

[[nodiscard]] std::string day_key(UnixTime time);   // 2027-01-01
[[nodiscard]] std::string week_key(UnixTime time);  // 2026-W53

// In [0, 1), and the same for everybody.
[[nodiscard]] double shared_roll(std::string_view key);

// Positive is away from the boat.
struct Weather {
    double wind = 0;  // m/s
    double current = 0;
};

[[nodiscard]] Weather weather_on(const pb::Lake& lake, const std::string& day);

enum class TimeOfDay { Dawn, Day, Dusk, Night };

struct Daylight {
    TimeOfDay time_of_day = TimeOfDay::Day;
    Seconds elapsed{};
    Seconds left{};
};

[[nodiscard]] Daylight daylight_at(const pb::Lake& lake, UnixTime time);

// The wall clock as last told, running on with the ticks.
struct LakeClock {
    Ticks told_at{};
    UnixTime told{};

    [[nodiscard]] UnixTime at(FractionalTicks tick) const {
        return told + round<std::chrono::milliseconds>(tick - told_at);
    }
};

}  // namespace leyline::fishing
