#pragma once

#include "shared/modes/fishing/model/state.hpp"

// The one button and the states that it leads through (F6, F7).
namespace leyline::fishing {

// The figures come from the client, and are clamped to what it can have seen.
void press(Outing& outing, Ticks seen_tick);
void release(Outing& outing, Ticks held);

// The player says that the button is still down, which is no press.
void keep_holding(Outing& outing);

void tell_time(Outing& outing, UnixTime now);

// Loses whatever is on the line, at no cost, and returns to idle.
void pack_up(Outing& outing);

void step(Outing& outing);

}  // namespace leyline::fishing
