#include "shared/modes/arcanum/balance/trial.hpp"

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/sim/match.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

// A siege never ends, and with odd content nor need any other run.
constexpr Ticks kSiegeLength = std::chrono::minutes{5};
constexpr Ticks kLongestTrial = std::chrono::hours{4};

}  // namespace

v1::MatchSetup veteran_setup(const pb::Content& content, const v1::MatchOptions& options, Seed seed) {
    v1::MatchSetup setup;
    *setup.mutable_options() = options;
    *setup.mutable_host() = veteran_profile(content);
    setup.set_seed(seed.value);
    setup.set_testing(true);
    return setup;
}

TrialResult run_trial(const Trial& trial) {
    ArcanumMatch match{value_or_throw(create_world(trial.catalog, trial.setup))};
    std::vector<std::unique_ptr<PacedBot>> bots;
    for (Seat seat; seat.value < std::max(1U, trial.setup.players()); ++seat.value) {
        bots.push_back(
            make_bot(trial.catalog, {.name = trial.bot, .seed = {trial.setup.seed()}, .seat = seat}, trial.habits));
        match.apply(seat_taken_input(seat, trial.setup.host()));
    }
    World& world = match.world();
    world.reports_events = false;

    const Ticks limit = world.setting.map->has_siege() ? kSiegeLength : kLongestTrial;
    while (world.standing.stage != pb::STAGE_OVER && world.tick < limit) {
        for (int frame = 0; frame < kFramesPerSnapshot; ++frame) step_world(world);
        for (Seat seat; seat.value < bots.size(); ++seat.value) {
            PacedBot& bot = *bots[seat.value];
            if (world.tick < bot.next_look()) continue;
            copy_visible(world, bot.view());
            for (const pb::Command& command : bot.look()) match.order(seat, command);
        }
    }
    return {.won = world.standing.stars > 0,
            .wave = world.standing.wave,
            .citadel = world.standing.citadel,
            .length = world.tick,
            .state_hash = match.state_hash(),
            .towers = world.towers,
            .catalog = trial.catalog,
            .changes = match.take_changes()};
}

double median_minutes(std::span<const TrialResult> results) {
    return median_of(results, [](const TrialResult& result) { return to_seconds(result.length) / 60; });
}

PlayReport play_trials(const std::shared_ptr<const Catalog>& catalog, const PlayRequest& request,
                       const RunJobs& run_jobs) {
    const auto trial_of = [&](std::size_t run) {
        return Trial{catalog, veteran_setup(catalog->content(), request.options, {request.seed.value + run}),
                     request.bot};
    };
    // A bad request is refused here, and not on another thread.
    std::ignore = value_or_throw(create_world(catalog, trial_of(0).setup));
    std::ignore = make_bot(catalog, {.name = request.bot});

    std::vector<TrialResult> results(request.runs);
    run_jobs("playing", results.size(), [&](std::size_t run) { results[run] = run_trial(trial_of(run)); });

    PlayReport report = defence::report_on(results);
    report.figures["median_minutes"] = median_minutes(results);
    return report;
}

}  // namespace leyline::arcanum
