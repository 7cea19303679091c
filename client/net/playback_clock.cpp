#include "client/net/playback_clock.hpp"

#include <algorithm>

#include "shared/match/snapshots.hpp"

namespace leyline::client {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::duration<double> kSnapshotInterval = Ticks{kFramesPerSnapshot};
constexpr std::chrono::duration<double> kLongestDelay = 300ms;
constexpr double kArrivalSmoothing = 0.08;

// An error is worked off over about this long, by bending the rate at most this much.
constexpr std::chrono::duration<double> kCorrectionTime = 600ms;
constexpr double kGreatestBend = 0.25;

// Between an idle match's snapshots.
constexpr Ticks kIdleGap = 1s;

// After a stall this long, hurrying through the backlog would look worse than a cut.
constexpr std::chrono::duration<double> kCutAfter = 1s;

}  // namespace

void PlaybackClock::observe(Ticks tick, int speed, Clock::time_point arrived, bool idle) {
    if (!std::exchange(started_, true)) shown_ = tick;
    const Seconds lateness = speed > 0 ? Seconds{expected_at(arrived) - tick} / speed : Seconds{};
    if (speed == 0 || speed != speed_ || abs(lateness) > kCutAfter) {
        line_tick_ = tick;
    } else {
        line_tick_ = expected_at(arrived) - lateness * speed * kArrivalSmoothing;
        jitter_ += (abs(lateness) - jitter_) * kArrivalSmoothing;
    }
    line_time_ = arrived;
    newest_ = std::max(newest_, tick);
    idle_ = idle;
    speed_ = speed;
    if (speed > 0) last_running_speed_ = speed;
}

FractionalTicks PlaybackClock::advance(Clock::time_point now) {
    const Seconds elapsed = std::max(Seconds{}, Seconds{now - last_advance_.value_or(now)});
    last_advance_ = now;
    const FractionalTicks limit = std::max<FractionalTicks>(shown_, newest_ + (idle_ ? kIdleGap * speed_ : Ticks{}));

    // In a pause, what has arrived is played out to its end.
    const FractionalTicks aim = speed_ > 0 ? expected_at(now) - delay() * speed_ : FractionalTicks{newest_};
    const Seconds behind = (aim - shown_) / last_running_speed_ - elapsed;
    if (behind > kCutAfter) {
        shown_ = aim;
    } else {
        const double bend = std::clamp(behind / kCorrectionTime, speed_ > 0 ? -kGreatestBend : 0.0, kGreatestBend);
        shown_ += elapsed * last_running_speed_ * (1 + bend);
    }
    shown_ = std::min(shown_, limit);
    return shown_;
}

std::chrono::duration<double> PlaybackClock::delay() const {
    return std::clamp(kSnapshotInterval + 4 * jitter_, 2 * kSnapshotInterval, kLongestDelay);
}

FractionalTicks PlaybackClock::expected_at(Clock::time_point time) const {
    return line_tick_ + Seconds{time - line_time_} * speed_;
}

}  // namespace leyline::client
