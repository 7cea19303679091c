#pragma once

#include "shared/defence/trial_report.hpp"
#include "shared/modes/arcanum/bots/bots.hpp"

// Simulated play.
namespace leyline::arcanum {

struct Trial {
    std::shared_ptr<const Catalog> catalog;
    v1::MatchSetup setup;
    std::string bot;
    Habits habits;
};

struct TrialResult {
    bool won = false;
    int wave = 0;
    int citadel = 0;
    int stars = 0;
    Ticks length{};
    Ticks lulls{};  // with no enemy on the field, from wave 1 on
    Ticks longest_lull{};
    std::uint64_t state_hash = 0;
    std::vector<Tower> towers;  // at the end
    std::vector<Leak> leaks;
    std::shared_ptr<const Catalog> catalog;  // which they point into
    std::vector<v1::ProfileChange> changes;
};

// With everything unlocked.
[[nodiscard]] v1::MatchSetup veteran_setup(const pb::Content& content, const v1::MatchOptions& options, Seed seed);

// Of somebody who has won the maps before this one with two stars each, and spent the essence on the cheapest runes.
[[nodiscard]] v1::Profile first_visit_profile(const pb::Content& content, const pb::Map& map);

// Naive and casual are on their first visit, unless the options ask for more than that offers. Others are veterans.
[[nodiscard]] Trial usual_trial(std::shared_ptr<const Catalog> catalog, const v1::MatchOptions& options,
                                const std::string& bot, Seed seed = {});

// Plays as BotMatch would, to the very same end, but without snapshots. Throws std::invalid_argument.
[[nodiscard]] TrialResult run_trial(const Trial& trial);

[[nodiscard]] double median_minutes(std::span<const TrialResult> results);

[[nodiscard]] PlayReport play_trials(const std::shared_ptr<const Catalog>& catalog, const PlayRequest& request,
                                     const RunJobs& run_jobs);

}  // namespace leyline::arcanum
