#pragma once

#include <vector>

#include "leyline/v1/fishing/progress.pb.h"
#include "shared/modes/fishing/model/figures.hpp"

// F37
namespace leyline::fishing {

// How far the angler has come, in the unit of an achievement's goal.
[[nodiscard]] std::uint32_t standing_in(const pb::Progress& progress, pb::Achievement::Measure measure);

[[nodiscard]] bool has_unlocked(const pb::Progress& progress, const std::string& achievement);

// Returns those that are new.
[[nodiscard]] std::vector<const pb::Achievement*> unlock_achievements(const pb::Content& content,
                                                                      pb::Progress& progress);

[[nodiscard]] pb::Bonus total_bonus(const pb::Content& content, const pb::Progress& progress);

}  // namespace leyline::fishing
