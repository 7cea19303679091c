#pragma once

#include <chrono>
#include <ctime>

namespace leyline {

// The parts are taken for UTC.
[[nodiscard]] inline std::chrono::sys_seconds time_of(const std::tm& parts) {
    using namespace std::chrono;
    const sys_days date = year{parts.tm_year + 1900} / (parts.tm_mon + 1) / parts.tm_mday;
    return date + hours{parts.tm_hour} + minutes{parts.tm_min} + seconds{parts.tm_sec};
}

}  // namespace leyline
