#pragma once

#include "shared/modes/fishing/model/shop.hpp"
#include "shared/modes/fishing/model/state.hpp"

// An outing's copy of the player's profile (F38). Each function here that changes it reports one ProfileChange.
namespace leyline::fishing {

// Takes up a stored profile, with defaults for what it lacks. This reports nothing.
void take_up(Outing& outing, Coins coins, pb::Progress progress);

// Prices the fish that the fight brought in, enters it everywhere and fills in the card.
void settle_catch(Outing& outing);

void settle_snap(Outing& outing);
void settle_deal(Outing& outing, const Deal& deal);
void settle_tuning(Outing& outing, TuningIndex tuning);

}  // namespace leyline::fishing
