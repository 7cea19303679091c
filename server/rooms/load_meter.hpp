#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

#include "shared/core/ticks.hpp"
#include "shared/platform/process.hpp"

namespace leyline::server {

using platform::thread_cpu_time;

// Judges from a worker's recent frames whether it has room for another match.
class LoadMeter {
public:
    void count_frame(std::size_t rooms, std::chrono::nanoseconds cpu, std::chrono::nanoseconds elapsed) {
        rooms_ += (static_cast<double>(rooms) - rooms_) / kFramesOfCost;
        cpu_share_ += (share_of_a_tick(cpu) - cpu_share_) / kFramesOfCost;
        elapsed_share_ += (share_of_a_tick(elapsed) - elapsed_share_) / kFramesOfStrain;
    }

    // The rest of a frame is kept for the running matches' heavier moments. Elapsed time is what tells of a machine
    // that has other work; it is held to a looser limit, since a burst of handshakes stretches it too.
    [[nodiscard]] bool full(std::size_t rooms) const {
        const double growth = (static_cast<double>(rooms) + kRoomsOfOverhead) / (rooms_ + kRoomsOfOverhead);
        return cpu_share_ * growth > kFullCpuShare || elapsed_share_ > kFullElapsedShare;
    }

private:
    // Long, so that a quiet moment lets nobody extra in. Scaling by the rooms' growth makes up for the lag.
    static constexpr double kFramesOfCost = 3 * kTicksPerSecond;
    static constexpr double kFramesOfStrain = 24;
    // What a few rooms cost is mostly the waking of the thread, and says little about a crowd.
    static constexpr double kRoomsOfOverhead = 100;
    static constexpr double kFullCpuShare = 0.46;
    static constexpr double kFullElapsedShare = 0.7;

    // Capped, so that one stall of the whole machine does not pass for a crowd.
    static double share_of_a_tick(FractionalTicks work) { return std::min(1.0, work.count()); }

    double rooms_ = 0;
    double cpu_share_ = 0;
    double elapsed_share_ = 0;
};

}  // namespace leyline::server
