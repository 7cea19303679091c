#include "client/gfx/driver_cost.hpp"

#include <utility>

namespace leyline::gfx {
namespace {

thread_local std::chrono::nanoseconds driver_time{};

}  // namespace

std::chrono::nanoseconds take_driver_time() { return std::exchange(driver_time, {}); }

InDriver::~InDriver() { driver_time += thread_cpu_time() - start_; }

}  // namespace leyline::gfx
