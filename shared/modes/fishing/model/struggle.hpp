#pragma once

#include "leyline/v1/fishing/snapshot.pb.h"
#include "shared/modes/fishing/model/fight.hpp"

// The fight by behaviours (F69 to F76). The functions of fight.hpp lead here under a tuning that has them.
namespace leyline::fishing {

void begin_struggle(Fight& fight, const FightTerms& terms, Random& random);
void begin_struggle_stage(Fight& fight, const FightTerms& terms, Random& random);
void step_struggle(Fight& fight, const FightTerms& terms, bool holding, Random& random);

// At 1 a thief takes the fish. It stays 0 where there is none.
[[nodiscard]] double thief_progress(const Fight& fight, const FightTerms& terms);

[[nodiscard]] bool is_flawless(const Fight& fight);

// In a plain fight too.
[[nodiscard]] pb::Prompt prompt_of(const Fight& fight, const FightTerms& terms);

// What a player does who obeys the prompt and reads every feint. Unspecified without a move.
[[nodiscard]] pb::Grip right_grip(pb::Prompt prompt, const pb::Move* move);

// Whether the button is down at this moment of a fight, for a player who keeps this grip.
[[nodiscard]] bool is_down_for(pb::Grip grip, Ticks fight_age);

}  // namespace leyline::fishing
