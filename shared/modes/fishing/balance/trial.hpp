#pragma once

#include <span>
#include <vector>

#include "shared/match/mode.hpp"
#include "shared/modes/fishing/bots/reflex.hpp"
#include "shared/modes/fishing/model/fight.hpp"

// Single fights played by a bot, tick by tick, with nothing around them (F47).
namespace leyline::fishing {

struct Trial {
    std::string scenario;  // if empty, the heaviest kind in the water but the boss's, on the rod nearest its weight
    std::string tuning;
    Skill skill;
    std::size_t runs = 1;
    Seed seed;  // of the first run
    std::string water;
};

struct TrialResults {
    double catch_rate = 0;
    double snap_rate = 0;
    double lost_rate = 0;
    double tired_rate = 0;   // of the catches
    Seconds median_catch{};  // 0 if nothing was caught
    Seconds median_fight{};
    std::uint64_t state_hash = 0;
    std::int64_t ticks = 0;
};

// Takes the kinds in turn, of which there must be one or more.
[[nodiscard]] TrialResults run_fights(const FightTerms& terms, std::span<const Fish> kinds, const Skill& skill,
                                      std::size_t runs, Seed first_seed, const RunJobs& run_jobs);

// These throw std::invalid_argument for an unknown water, scenario or tuning.
[[nodiscard]] TrialResults run_trial(const pb::Content& content, const Trial& trial, const RunJobs& run_jobs);
[[nodiscard]] PlayReport play_trials(const pb::Content& content, const PlayRequest& request, const RunJobs& run_jobs);

[[nodiscard]] FightSeen visible_part(const Fight& fight, const FightTerms& terms);

// 0 of none.
[[nodiscard]] Seconds median_length(const std::vector<Ticks>& lengths);

}  // namespace leyline::fishing
