#pragma once

#include <chrono>
#include <stdexcept>

#include "server/rooms/load_meter.hpp"

namespace leyline::server {

// One match's share of its worker. A match that has spent more stands still until it has earned that back.
class TimeBudget {
public:
    using Duration = std::chrono::nanoseconds;

    // Hundreds of times what a match of the stock content takes.
    static constexpr Duration kPerFrame = std::chrono::microseconds{1500};

    // Throws std::runtime_error if slowing the match is not enough.
    template <typename Work>
    void spend_on(Work&& work) {
        // Processor time is fair to a match on a busy machine, but reading it is a system call. So it is read only
        // for a match that has seemed slow by the ordinary clock.
        const auto now = [timed = timed_] {
            return timed ? thread_cpu_time() : std::chrono::steady_clock::now().time_since_epoch();
        };
        const Duration began = now();
        std::forward<Work>(work)();
        charge(now() - began);
    }

    // Returns whether the match may take this frame's ticks.
    [[nodiscard]] bool begin_frame() {
        if (!timed_) return true;
        debt_ = std::max(debt_ - kPerFrame, -kMostSaved);
        timed_ = debt_ > -kMostSaved;
        return debt_ <= Duration{};
    }

    // Bounds the time that restoring the run after a crash would take.
    [[nodiscard]] bool wants_checkpoint() const { return since_checkpoint_ > kMostBetweenCheckpoints; }
    void note_checkpoint() { since_checkpoint_ = {}; }

private:
    static constexpr Duration kMostSaved = std::chrono::milliseconds{10};
    static constexpr Duration kMostOwed = std::chrono::milliseconds{250};
    static constexpr Duration kMostBetweenCheckpoints = std::chrono::milliseconds{500};

    void charge(Duration cost) {
        if (!timed_) {
            timed_ = cost > kPerFrame / 4;
            debt_ = -kMostSaved / 2;
            return;
        }
        debt_ += cost;
        since_checkpoint_ += cost;
        if (debt_ > kMostOwed) throw std::runtime_error("it takes far more than its share of the processor");
    }

    bool timed_ = false;
    Duration debt_{};
    Duration since_checkpoint_{};
};

}  // namespace leyline::server
