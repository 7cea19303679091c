#pragma once

#include "shared/core/ticks.hpp"
#include "shared/state/fields.hpp"

namespace leyline::defence {

// An effect that does not stack. While it is off, both fields are zero.
struct TimedEffect {
    double strength = 0;
    Ticks until{};

    [[nodiscard]] bool active() const { return until != Ticks{}; }

    // An equal or stronger one replaces and renews this; a weaker one is ignored. Says whether it took hold.
    bool offer(double new_strength, Ticks new_until) {
        if (new_strength < strength) return false;
        *this = {new_strength, new_until};
        return true;
    }

    void expire(Ticks now) {
        if (until <= now) *this = {};
    }
};
LEYLINE_FIELDS(TimedEffect, saved((strength, state::Range{0.0, 1e30}), until));

// For a moment that is zero while nothing is due: once it has come, clears it and returns true.
inline bool lapse(Ticks& until, Ticks now) {
    if (until == Ticks{} || until > now) return false;
    until = {};
    return true;
}

}  // namespace leyline::defence
