#pragma once

#include "shared/defence/trial_report.hpp"
#include "shared/modes/tanabata/bots/strategy.hpp"
#include "shared/modes/tanabata/sim/match.hpp"

// Whole runs by bots, without snapshots: a strategy is shown the board itself, which holds nothing that viewers lack.
namespace leyline::tanabata {

struct TrialResult {
    bool won = false;
    int wave = 0;
    int waves_cleared = 0;
    int route_steps = 0;  // at the end
    Ticks length{};
    std::uint64_t state_hash = 0;
    std::map<std::string, double> damage;  // by kind of tower
};

// Of one player, on a testing server. Throws std::invalid_argument for an unknown option.
[[nodiscard]] World seated_world(const std::shared_ptr<const Catalog>& catalog, const v1::MatchOptions& options,
                                 Seed seed);

[[nodiscard]] TrialResult run_trial(World start, Strategy& strategy);

// Gives the strategy's orders until a wave is on. Throws std::logic_error if one is refused.
void prepare_wave(TanabataMatch& match, Strategy& strategy);

// Throws std::invalid_argument for an unknown bot, map or difficulty.
[[nodiscard]] std::vector<TrialResult> run_trials(const std::shared_ptr<const Catalog>& catalog,
                                                  const PlayRequest& request, const RunJobs& run_jobs);

[[nodiscard]] double mean_waves_cleared(std::span<const TrialResult> trials);

[[nodiscard]] PlayReport play_trials(const std::shared_ptr<const Catalog>& catalog, const PlayRequest& request,
                                     const RunJobs& run_jobs);

}  // namespace leyline::tanabata
