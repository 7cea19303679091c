#pragma once

#include <chrono>
#include <optional>

#include "client/net/match_link.hpp"
#include "shared/core/ticks.hpp"

namespace leyline::client {

// Chooses the moment of the match to draw: about two snapshots in the past, and further back when they come unevenly.
// It runs a little fast or slow to get there, never runs backwards, and passes the newest snapshot only if that
// says that the match is idle.
class PlaybackClock {
public:
    void observe(Ticks tick, int speed, Clock::time_point arrived, bool idle = false);

    FractionalTicks advance(Clock::time_point now);

    // How far behind the arriving snapshots it aims to stay.
    [[nodiscard]] std::chrono::duration<double> delay() const;

private:
    using Seconds = std::chrono::duration<double>;

    [[nodiscard]] FractionalTicks expected_at(Clock::time_point time) const;

    std::optional<Clock::time_point> last_advance_;
    bool started_ = false;
    FractionalTicks shown_{};
    Ticks newest_{};
    bool idle_ = false;
    int speed_ = 0;
    int last_running_speed_ = 1;

    // A smoothed line through the arrivals: this tick is due at this time.
    FractionalTicks line_tick_{};
    Clock::time_point line_time_;
    Seconds jitter_{};
};

}  // namespace leyline::client
