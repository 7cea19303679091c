#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>

#include "shared/core/ticks.hpp"

namespace leyline::server {

[[nodiscard]] inline std::chrono::nanoseconds thread_cpu_time() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
}

// How much of a sixtieth of a second a frame's work has lately taken.
class LoadMeter {
public:
    void count_frame(std::chrono::nanoseconds cpu, std::chrono::nanoseconds elapsed) {
        average(cpu_share_, cpu);
        average(elapsed_share_, elapsed);
    }

    // The rest of a frame is kept for the running matches' heavier moments. Elapsed time is what tells of a machine
    // that has other work; it is held to a looser limit, since a burst of handshakes stretches it too.
    [[nodiscard]] bool full() const { return cpu_share_ > kFullCpuShare || elapsed_share_ > kFullElapsedShare; }

private:
    static constexpr double kFramesRemembered = 24;
    static constexpr double kFullCpuShare = 0.4;
    static constexpr double kFullElapsedShare = 0.7;

    // Capped, so that one stall of the whole machine does not pass for a crowd.
    static void average(double& share, FractionalTicks work) {
        share += (std::min(1.0, work.count()) - share) / kFramesRemembered;
    }

    double cpu_share_ = 0;
    double elapsed_share_ = 0;
};

}  // namespace leyline::server
