#include "shared/modes/fishing/balance/trial.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "shared/match/bands.hpp"
#include "shared/modes/fishing/model/world.hpp"
#include "shared/state/hash.hpp"

namespace leyline::fishing {
namespace {

constexpr std::string_view kDefaultScenario = "catfish/carbon";

// A mod can make a fight that nobody wins. It counts as lost.
constexpr Ticks kLongestFight = std::chrono::minutes{30};

struct FightResult {
    FightOutcome outcome = FightOutcome::Undecided;
    Ticks length{};
    std::uint64_t hash = 0;
};

FightResult play_fight(const FightTerms& terms, Fish fish, const Trial& trial, Seed seed) {
    Random hand{seed, "angler"};
    Random random = streams_from(seed).fight;
    Reflex reflex{trial.style, hand, trial.added_lag};
    const Kilograms weight = weight_for(terms, fish, random.unit());
    Fight fight = hook(terms, fish, weight, hand.unit(), random);

    FightOutcome outcome = FightOutcome::Undecided;
    while (outcome == FightOutcome::Undecided && fight.age < kLongestFight) {
        outcome = step_fight(fight, terms, reflex.holds(visible_part(fight, terms.gear)), random);
        if (outcome != FightOutcome::StageWon) continue;
        begin_next_stage(fight, terms, random);
        outcome = FightOutcome::Undecided;
    }
    return {outcome, fight.age, state::hash_of(fight)};
}

TrialResults sum_up(const std::vector<FightResult>& fights) {
    TrialResults results;
    std::vector<Ticks> all;
    std::vector<Ticks> catches;
    std::size_t snaps = 0;
    for (const FightResult& fight : fights) {
        all.push_back(fight.length);
        if (fight.outcome == FightOutcome::Landed) catches.push_back(fight.length);
        if (fight.outcome == FightOutcome::Snapped) ++snaps;
        results.state_hash = splitmix64(results.state_hash ^ fight.hash);
        results.ticks += fight.length.count();
    }
    const auto share = [&](std::size_t count) {
        return static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(1, fights.size()));
    };
    results.catch_rate = share(catches.size());
    results.snap_rate = share(snaps);
    results.lost_rate = share(fights.size() - catches.size() - snaps);
    results.median_catch = median_length(catches);
    results.median_fight = median_length(all);
    return results;
}

}  // namespace

TrialResults run_trial(const pb::Content& content, const Trial& trial, const RunJobs& run_jobs) {
    const std::optional<Scenario> scenario = parse_scenario(content, trial.scenario);
    if (!scenario) throw std::invalid_argument(explain_bad_scenario(content, trial.scenario));
    const std::optional<TuningIndex> tuning = find_tuning(content, trial.tuning);
    if (!tuning) throw std::invalid_argument(explain_bad_tuning(content, trial.tuning));

    const Gear gear = gear_of(content, scenario->loadout);
    const FightTerms terms{content, content.tunings(tuning->value), gear};
    std::vector<FightResult> fights(trial.runs);
    const std::string title = fmt::format("{} {} {}", terms.tuning.id(), trial.scenario, name_of(trial.style));
    run_jobs(title, trial.runs, [&](std::size_t run) {
        fights[run] = play_fight(terms, scenario->fish, trial, Seed{trial.seed.value + run});
    });
    return sum_up(fights);
}

PlayReport play_trials(const pb::Content& content, const PlayRequest& request, const RunJobs& run_jobs) {
    const v1::MatchOptions& options = request.options;
    if (!options.map().empty() || !options.difficulty().empty()) {
        throw std::invalid_argument("fishing has no maps or difficulties; choose a scenario and a tuning");
    }
    const Trial trial{.scenario = options.scenario().empty() ? std::string{kDefaultScenario} : options.scenario(),
                      .tuning = options.tuning(),
                      .style = style_named(request.bot),
                      .runs = request.runs,
                      .seed = request.seed};
    const TrialResults results = run_trial(content, trial, run_jobs);
    return {{{"catch_rate", results.catch_rate},
             {"snap_rate", results.snap_rate},
             {"lost_rate", results.lost_rate},
             {"median_catch_seconds", results.median_catch.count()},
             {"median_fight_seconds", results.median_fight.count()}},
            results.state_hash,
            results.ticks};
}

FightSeen visible_part(const Fight& fight, const Gear& gear) {
    return {fight.age, fight.stage, fight.pulling, fight.tension / gear.line};
}

Seconds median_length(const std::vector<Ticks>& lengths) {
    return FractionalTicks{median_of(lengths, [](Ticks length) { return length.count(); })};
}

}  // namespace leyline::fishing
