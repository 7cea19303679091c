#pragma once

#include "shared/modes/arcanum/balance/trial.hpp"

namespace leyline::arcanum {

// Where the search for a strength begins, and by what share it first moves.
struct Guess {
    double strength = 2;
    double step = 0.3;
};

// The `health` of the trial's map at which its bot wins half of its runs. Each run has the next seed, from 1.
[[nodiscard]] double find_strength(const Trial& trial, std::size_t runs, Guess guess = {});

}  // namespace leyline::arcanum
