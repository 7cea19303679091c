#pragma once

#include "client/modes/fishing/world/frame.hpp"
#include "client/modes/fishing/world/hooked_fish.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// The marks round a hooked fish that say what it is about to do, and then that it does it (F89).
void draw_sign(const Frame& frame, const Moment& moment, const HookedFish& fish);

}  // namespace leyline::fishing::front
