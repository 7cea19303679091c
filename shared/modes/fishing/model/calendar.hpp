#pragma once

#include <string>

#include "shared/modes/fishing/model/figures.hpp"
#include "shared/state/fields.hpp"

// What all players share at one moment: the date, the weather and the light (F8 to F10).
namespace leyline::fishing {

[[nodiscard]] std::string day_key(UnixTime time);   // 2027-01-01
[[nodiscard]] std::string week_key(UnixTime time);  // 2026-W53

// Days and weeks are compared as text, which takes a year of four digits.
[[nodiscard]] UnixTime within_calendar(std::chrono::milliseconds unix_time);

// In [0, 1), and the same for everybody.
[[nodiscard]] double shared_roll(std::string_view key);

// Positive is away from the boat.
struct Weather {
    double wind = 0;  // m/s
    double current = 0;
};
LEYLINE_FIELDS(Weather, sent(wind, current));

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
LEYLINE_FIELDS(LakeClock, sent_as(told_at, tick), sent_as(told, unix_ms));

}  // namespace leyline::fishing
