#include "client/gfx/driver_cost.hpp"

#include <ctime>
#include <utility>

namespace leyline::gfx {
namespace {

thread_local std::chrono::nanoseconds driver_time{};

}  // namespace

std::chrono::nanoseconds thread_cpu_time() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

std::chrono::nanoseconds take_driver_time() { return std::exchange(driver_time, {}); }

InDriver::~InDriver() { driver_time += thread_cpu_time() - start_; }

}  // namespace leyline::gfx
