#pragma once

#include <chrono>

#include "shared/platform/process.hpp"

namespace leyline::gfx {

using platform::thread_cpu_time;

// The CPU time that this thread has spent handing triangles to the driver since it last asked. A software renderer
// transforms and sorts them there.
[[nodiscard]] std::chrono::nanoseconds take_driver_time();

// Counts its own lifetime as the driver's.
class InDriver {
public:
    InDriver() = default;
    ~InDriver();
    InDriver(const InDriver&) = delete;
    InDriver& operator=(const InDriver&) = delete;

private:
    std::chrono::nanoseconds start_ = thread_cpu_time();
};

}  // namespace leyline::gfx
