#include "shared/modes/tanabata/balance/trial.hpp"

#include <fmt/format.h>

#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {

World seated_world(const std::shared_ptr<const Catalog>& catalog, const v1::MatchOptions& options, Seed seed) {
    v1::MatchSetup setup;
    *setup.mutable_options() = options;
    setup.set_seed(seed.value);
    setup.set_testing(true);
    World world = value_or_throw(create_world(catalog, setup));
    std::ignore = take_seat(world, Seat{});
    return world;
}

TrialResult run_trial(World start, Strategy& strategy) {
    TanabataMatch match{std::move(start)};
    const Board& board = match.world();
    TrialResult trial;
    while (board.standing.phase <= pb::PHASE_WAVE) {
        prepare_wave(match, strategy);
        while (board.standing.phase == pb::PHASE_WAVE) match.step();
        for (const Tally& tally : board.tallies) trial.damage[tally.kind->id()] += tally.damage;
    }
    trial.won = board.standing.phase == pb::PHASE_WON;
    trial.wave = board.standing.wave;
    trial.waves_cleared = board.standing.waves_cleared;
    trial.route_steps = board.ground_route.steps();
    trial.length = board.tick;
    trial.state_hash = match.state_hash();
    return trial;
}

void prepare_wave(TanabataMatch& match, Strategy& strategy) {
    while (match.world().standing.phase < pb::PHASE_WAVE) {
        for (const pb::Command& order : next_orders(strategy, match.world(), Seat{})) {
            if (const Verdict refusal = match.order(Seat{}, order)) {
                throw std::logic_error(fmt::format("a bot's {} met {}", order.ShortDebugString(), refusal->name()));
            }
        }
    }
}

std::vector<TrialResult> run_trials(const std::shared_ptr<const Catalog>& catalog, const PlayRequest& request,
                                    const RunJobs& run_jobs) {
    // Tried once here, so that a mistake in the request is not thrown on another thread.
    std::ignore = strategy_named(request.bot, request.seed);
    const World first = seated_world(catalog, request.options, request.seed);

    std::vector<TrialResult> trials(request.runs);
    const std::string title = fmt::format("Tanabata, {}, {}", first.setting.difficulty->id(), request.bot);
    run_jobs(title, trials.size(), [&](std::size_t run) {
        const Seed seed{request.seed.value + run};
        trials[run] = run_trial(seated_world(catalog, request.options, seed), *strategy_named(request.bot, seed));
    });
    return trials;
}

double mean_waves_cleared(std::span<const TrialResult> trials) {
    double sum = 0;
    for (const TrialResult& trial : trials) sum += trial.waves_cleared;
    return trials.empty() ? 0 : sum / static_cast<double>(trials.size());
}

PlayReport play_trials(const std::shared_ptr<const Catalog>& catalog, const PlayRequest& request,
                       const RunJobs& run_jobs) {
    const std::vector<TrialResult> trials = run_trials(catalog, request, run_jobs);
    PlayReport report = defence::report_on(trials);
    report.figures["median_route"] = median_of(trials, &TrialResult::route_steps);
    report.figures["mean_waves_cleared"] = mean_waves_cleared(trials);
    return report;
}

}  // namespace leyline::tanabata
