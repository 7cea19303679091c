#pragma once

#include <string>
#include <vector>

#include "shared/match/mode.hpp"
#include "shared/modes/fishing/model/figures.hpp"

namespace leyline::fishing {

struct Milestone {
    std::string name;  // "lantern", or a rod's id
    Seconds median_time{};
};

// The pace check (F35): an expert with no quests or bonuses buys the lantern, then each rod, as soon as it can.
[[nodiscard]] std::vector<Milestone> play_careers(const pb::Content& content, std::size_t careers, Seed first_seed,
                                                  const RunJobs& run_jobs);

}  // namespace leyline::fishing
