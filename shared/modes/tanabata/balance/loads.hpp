#pragma once

#include "shared/modes/tanabata/bots/strategy.hpp"
#include "shared/modes/tanabata/model/world.hpp"

namespace leyline::tanabata {

// What each wave asks of the board that meets it: its health, over the most that this board would stop without a
// leak. Each is a power of two, so 0 is all that the board has, and -1 half. The run goes on whatever leaks.
[[nodiscard]] std::vector<double> measure_loads(World start, Strategy& strategy, int waves);

}  // namespace leyline::tanabata
