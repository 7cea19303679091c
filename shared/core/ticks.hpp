#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>

namespace leyline {

inline constexpr int kTicksPerSecond = 60;

// A length of game time, or a moment counted from the start of a match.
using Ticks = std::chrono::duration<std::int32_t, std::ratio<1, kTicksPerSecond>>;

// A moment between ticks, for drawing.
using FractionalTicks = std::chrono::duration<double, Ticks::period>;

[[nodiscard]] inline Ticks nearest_ticks(double seconds) {
    return Ticks{static_cast<Ticks::rep>(std::lround(seconds * kTicksPerSecond))};
}

[[nodiscard]] constexpr double to_seconds(FractionalTicks time) { return time.count() / kTicksPerSecond; }

}  // namespace leyline
