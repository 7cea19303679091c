#pragma once

#include <functional>
#include <string>
#include <vector>

#include "leyline/v1/achievement.pb.h"
#include "leyline/v1/profile.pb.h"
#include "shared/match/bot.hpp"

// A mode names the figures of a run and of a profile, and its content makes achievements of bounds on them.
namespace leyline {

using Achievements = google::protobuf::RepeatedPtrField<v1::Achievement>;

// Throws ContentError.
void check_achievements(const Achievements& achievements, const std::function<bool(const std::string&)>& is_figure);

[[nodiscard]] bool is_met(const v1::Achievement& achievement, const Figures& figures);

// Pays once in a player's life, whichever run claims it.
[[nodiscard]] v1::Payment reward_for(const v1::Achievement& achievement);

}  // namespace leyline
