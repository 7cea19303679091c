#include "shared/modes/tanabata/balance/trial.hpp"

#include <fmt/format.h>

#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

World seated_world(const std::shared_ptr<const Catalog>& catalog, const v1::MatchOptions& options, Seed seed) {
    v1::MatchSetup setup;
    *setup.mutable_options() = options;
    setup.set_seed(seed.value);
    OrRejection<World> made = create_world(catalog, setup);
    if (const auto* rejection = std::get_if<v1::Rejection>(&made)) throw std::invalid_argument(rejection->detail());
    std::ignore = take_seat(std::get<World>(made), Seat{});
    return std::get<World>(std::move(made));
}

Trial run_trial(World start, Strategy& strategy) {
    TanabataMatch match{std::move(start)};
    const Board& board = match.world();
    Trial trial;
    while (!board.over()) {
        prepare_wave(match, strategy);
        while (board.standing.phase == pb::PHASE_WAVE) match.step();
        for (const Tally& tally : board.tallies) trial.damage[tally.kind->id()] += tally.damage;
    }
    trial.won = board.standing.phase == pb::PHASE_WON;
    trial.wave = board.standing.wave;
    trial.route_steps = board.ground_route.steps();
    trial.ticks = board.tick.count();
    trial.state_hash = match.state_hash();
    return trial;
}

double median(std::span<const Trial> trials, int Trial::* figure) {
    std::vector<int> figures;
    for (const Trial& trial : trials) figures.push_back(trial.*figure);
    std::ranges::sort(figures);
    return (figures[(figures.size() - 1) / 2] + figures[figures.size() / 2]) / 2.0;
}

}  // namespace

void prepare_wave(TanabataMatch& match, Strategy& strategy) {
    while (match.world().standing.phase < pb::PHASE_WAVE) {
        for (const pb::Command& order : next_orders(strategy, match.world(), Seat{})) {
            if (const Verdict refusal = match.order(Seat{}, order)) {
                throw std::logic_error(fmt::format("a bot's {} met {}", order.ShortDebugString(), refusal->name()));
            }
        }
    }
}

std::vector<Trial> run_trials(const std::shared_ptr<const Catalog>& catalog, const PlayRequest& request,
                              const RunJobs& run_jobs) {
    // Tried once here, so that a mistake in the request is not thrown on another thread.
    std::ignore = strategy_named(request.bot, request.seed);
    const World first = seated_world(catalog, request.options, request.seed);

    std::vector<Trial> trials(request.runs);
    const std::string title = fmt::format("Tanabata, {}, {}", first.setting.difficulty->id(), request.bot);
    run_jobs(title, trials.size(), [&](std::size_t run) {
        const Seed seed{request.seed.value + run};
        trials[run] = run_trial(seated_world(catalog, request.options, seed), *strategy_named(request.bot, seed));
    });
    return trials;
}

PlayReport report_on(std::span<const Trial> trials) {
    PlayReport report;
    if (trials.empty()) return report;
    for (const Trial& trial : trials) {
        report.ticks += trial.ticks;
        report.state_hash = splitmix64(report.state_hash ^ trial.state_hash);
    }
    const auto wins = static_cast<double>(std::ranges::count_if(trials, &Trial::won));
    report.figures = {{"win_rate", wins / static_cast<double>(trials.size())},
                      {"median_wave", median(trials, &Trial::wave)},
                      {"median_route", median(trials, &Trial::route_steps)}};
    return report;
}

}  // namespace leyline::tanabata
