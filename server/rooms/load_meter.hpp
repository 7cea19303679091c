#pragma once

#include <algorithm>
#include <chrono>

#include "shared/core/ticks.hpp"

namespace leyline::server {

// How much of a sixtieth of a second a thread has lately needed for a frame's work.
class LoadMeter {
public:
    void count_frame(std::chrono::steady_clock::duration work) {
        // Capped, so that one stall of the whole machine does not pass for a crowd.
        const double share = std::min(1.0, FractionalTicks{work}.count());
        share_ += (share - share_) / kFramesRemembered;
    }

    // The rest of a frame is kept for the running matches' heavier moments.
    [[nodiscard]] bool full() const { return share_ > kFullShare; }

private:
    static constexpr double kFramesRemembered = 16;
    static constexpr double kFullShare = 0.6;

    double share_ = 0;
};

}  // namespace leyline::server
