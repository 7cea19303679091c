#pragma once

#include <chrono>

#include "shared/core/ticks.hpp"

namespace leyline::server {

// The time as matches feel it. Only a testing server has a rate other than 1.
class GameClock {
public:
    using Steady = std::chrono::steady_clock;

    explicit GameClock(double rate) : rate_(rate) {}

    [[nodiscard]] double rate() const { return rate_; }

    [[nodiscard]] Steady::duration frame() const { return round<Steady::duration>(FractionalTicks{1 / rate_}); }

    [[nodiscard]] std::chrono::milliseconds felt(Steady::duration real) const {
        return round<std::chrono::milliseconds>(real * rate_);
    }

    [[nodiscard]] std::chrono::milliseconds unix_time() const {
        const auto gained = (Steady::now() - started_) * (rate_ - 1);
        return round<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch() + gained);
    }

private:
    double rate_;
    Steady::time_point started_ = Steady::now();
};

}  // namespace leyline::server
