#include "shared/modes/fishing/model/calendar.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "shared/core/hash.hpp"

namespace leyline::fishing {

using std::chrono::days;

std::string day_key(UnixTime time) {
    const std::chrono::year_month_day date{floor<days>(time)};
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::string week_key(UnixTime time) {
    // An ISO week belongs to the year that holds its Thursday.
    const std::chrono::sys_days day = floor<days>(time);
    const std::chrono::sys_days thursday = day - (std::chrono::weekday{day} - std::chrono::Monday) + days{3};
    const std::chrono::year year = std::chrono::year_month_day{thursday}.year();
    const auto week = floor<std::chrono::weeks>(thursday - std::chrono::sys_days{year / 1 / 1}).count() + 1;
    return fmt::format("{:04}-W{:02}", int{year}, week);
}

UnixTime within_calendar(std::chrono::milliseconds unix_time) {
    using std::chrono::milliseconds;
    constexpr milliseconds kLatest = std::chrono::sys_days{std::chrono::year{9999} / 1 / 1}.time_since_epoch();
    return UnixTime{std::clamp(unix_time, milliseconds{}, kLatest)};
}

double shared_roll(std::string_view key) { return static_cast<double>(splitmix64(fnv1a(key)) >> 11) * 0x1p-53; }

Weather weather_on(const pb::Lake& lake, const std::string& day) {
    return {.wind = lake.greatest_wind() * (2 * shared_roll(day + "wind") - 1),
            .current = 2 * shared_roll(day + "flow") - 1};
}

Daylight daylight_at(const pb::Lake& lake, UnixTime time) {
    const std::array lengths{lake.dawn_seconds(), lake.day_seconds(), lake.dusk_seconds(), lake.night_seconds()};
    const double cycle = lengths[0] + lengths[1] + lengths[2] + lengths[3];
    double elapsed = std::fmod(Seconds{time.time_since_epoch()}.count(), cycle);
    std::size_t part = 0;
    for (; part + 1 < lengths.size() && elapsed >= lengths[part]; ++part) elapsed -= lengths[part];
    return {static_cast<TimeOfDay>(part), Seconds{elapsed}, Seconds{lengths[part] - elapsed}};
}

}  // namespace leyline::fishing
