#pragma once

#include <deque>
#include <stdexcept>
#include <utility>

#include "client/net/playback_clock.hpp"

namespace leyline::client {

// The fault of whoever sent or recorded it, as no other error of a screen is.
struct BadSnapshot : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Turns arriving snapshots into the two views on either side of the moment to draw, and the newest one for the HUD.
//
// A View is what a mode's client knows of a match: copyable, with `apply(const v1::Snapshot&)`.
template <typename View>
class Interpolator {
public:
    explicit Interpolator(const View& blank) : from_(blank), to_(blank), newest_(blank) {}

    void push(ArrivedSnapshot arrived) {
        const v1::Snapshot& snapshot = arrived.snapshot;
        if (!arrived.past) land_after_seek();
        apply(newest_, snapshot);
        if (arrived.past) {
            missed_past_ = true;
            to_tick_ = tick_of(snapshot);
            return;
        }
        clock_.observe(tick_of(snapshot), static_cast<int>(snapshot.speed()), arrived.at, snapshot.idle());
        waiting_.push_back(std::move(arrived.snapshot));
    }

    // Calls on_reached(view) as playback reaches each snapshot, so that its events are shown once, on time.
    template <typename OnReached>
    void advance(Clock::time_point now, OnReached&& on_reached) {
        land_after_seek();
        tick_ = clock_.advance(now);
        while (!waiting_.empty() && (!ready_ || to_tick_ < tick_ || tick_of(waiting_.front()) <= tick_)) {
            from_ = to_;
            from_tick_ = std::exchange(to_tick_, tick_of(waiting_.front()));
            apply(to_, waiting_.front());
            waiting_.pop_front();
            if (!std::exchange(ready_, true)) {
                from_ = to_;
                from_tick_ = to_tick_;
            }
            on_reached(std::as_const(to_));
        }
    }

    // False until there is something to draw.
    [[nodiscard]] bool ready() const { return ready_; }

    // True when all that has arrived has been shown.
    [[nodiscard]] bool caught_up() const { return waiting_.empty() && tick_ >= to_tick_; }

    [[nodiscard]] FractionalTicks tick() const { return tick_; }
    [[nodiscard]] const View& from() const { return from_; }
    [[nodiscard]] const View& to() const { return to_; }
    [[nodiscard]] const View& newest() const { return newest_; }

    // 0 at from(), 1 at to().
    [[nodiscard]] double blend() const {
        return to_tick_ > from_tick_ ? std::clamp((tick_ - from_tick_) / (to_tick_ - from_tick_), 0.0, 1.0) : 1.0;
    }

private:
    static Ticks tick_of(const v1::Snapshot& snapshot) { return Ticks{static_cast<Ticks::rep>(snapshot.tick())}; }

    static void apply(View& view, const v1::Snapshot& snapshot) {
        try {
            view.apply(snapshot);
        } catch (const std::runtime_error& error) {
            throw BadSnapshot{error.what()};
        }
    }

    void land_after_seek() {
        if (!std::exchange(missed_past_, false)) return;
        from_ = to_ = newest_;
        from_tick_ = to_tick_;
        clock_.observe(to_tick_, 0, {});
        ready_ = true;
    }

    PlaybackClock clock_;
    std::deque<v1::Snapshot> waiting_;
    View from_;
    View to_;
    View newest_;
    Ticks from_tick_{};
    Ticks to_tick_{};
    FractionalTicks tick_{};
    bool ready_ = false;
    bool missed_past_ = false;
};

}  // namespace leyline::client
