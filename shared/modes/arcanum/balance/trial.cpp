#include "shared/modes/arcanum/balance/trial.hpp"

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"
#include "shared/modes/arcanum/sim/match.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

// A siege never ends, and with odd content nor need any other run.
constexpr Ticks kSiegeLength = std::chrono::minutes{5};
constexpr Ticks kLongestTrial = std::chrono::hours{4};

constexpr std::uint32_t kUsualStars = 2;

std::uint32_t essence_of_win(const pb::Content& content, const pb::Map& map) {
    std::uint32_t essence = kUsualStars * content.economy().star_essence();
    for (int wave = 1; wave <= waves_of(content, map).size(); ++wave) {
        for (const WaveGroup& group : wave_groups(content, map, wave)) essence += group.count * group.enemy->essence();
    }
    return essence;
}

void buy_cheapest_runes(const pb::Content& content, std::uint32_t essence, pb::Progress& progress) {
    std::vector<const pb::Rune*> runes;
    for (const pb::Rune& rune : content.runes()) runes.push_back(&rune);
    std::ranges::stable_sort(runes, {}, &pb::Rune::essence);
    for (const pb::Rune* rune : runes) {
        if (owns_rune(content, progress, rune->id()) || rune->essence() > essence) continue;
        essence -= rune->essence();
        progress.add_runes(rune->id());
    }
}

}  // namespace

v1::MatchSetup veteran_setup(const pb::Content& content, const v1::MatchOptions& options, Seed seed) {
    v1::MatchSetup setup;
    *setup.mutable_options() = options;
    *setup.mutable_host() = veteran_profile(content);
    setup.set_seed(seed.value);
    setup.set_testing(true);
    return setup;
}

v1::Profile first_visit_profile(const pb::Content& content, const pb::Map& map) {
    pb::Progress progress;
    std::uint32_t essence = 0;
    for (const pb::Map* won = find_id(content.maps(), map.after()); won != nullptr;
         won = find_id(content.maps(), won->after())) {
        pb::Record& record = *progress.add_records();
        record.set_map(won->id());
        record.set_difficulty(content.difficulties(0).id());
        record.set_stars(kUsualStars);
        essence += essence_of_win(content, *won);
    }
    buy_cheapest_runes(content, essence, progress);
    v1::Profile profile;
    write_progress(profile, progress);
    return profile;
}

Trial usual_trial(std::shared_ptr<const Catalog> catalog, const v1::MatchOptions& options, const std::string& bot,
                  Seed seed) {
    const pb::Content& content = catalog->content();
    v1::MatchSetup setup = veteran_setup(content, options, seed);
    const pb::Map* map =
        options.map().empty() ? campaign_maps(content).front() : find_id(content.maps(), options.map());
    const bool plain = options.challenge().empty() && options.hero().empty() &&
                       (options.difficulty().empty() || options.difficulty() == content.difficulties(0).id());
    if ((bot == "naive" || bot == "casual") && map != nullptr && plain)
        *setup.mutable_host() = first_visit_profile(content, *map);
    return {std::move(catalog), std::move(setup), bot};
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
    Ticks lull{};
    Ticks lulls{};
    Ticks longest_lull{};
    while (world.standing.stage != pb::STAGE_OVER && world.tick < limit) {
        for (int frame = 0; frame < kFramesPerSnapshot; ++frame) step_world(world);
        const bool empty = world.enemies.empty() && world.standing.stage == pb::STAGE_DEFENDING;
        lull = empty ? lull + Ticks{kFramesPerSnapshot} : Ticks{};
        lulls += Ticks{empty ? kFramesPerSnapshot : 0};
        longest_lull = std::max(longest_lull, lull);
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
            .stars = world.standing.stars,
            .length = world.tick,
            .lulls = lulls,
            .longest_lull = longest_lull,
            .state_hash = match.state_hash(),
            .towers = world.towers,
            .leaks = world.leaks,
            .catalog = trial.catalog,
            .changes = match.take_changes()};
}

double median_minutes(std::span<const TrialResult> results) {
    return median_of(results, [](const TrialResult& result) { return to_seconds(result.length) / 60; });
}

PlayReport play_trials(const std::shared_ptr<const Catalog>& catalog, const PlayRequest& request,
                       const RunJobs& run_jobs) {
    const auto trial_of = [&](std::size_t run) {
        return usual_trial(catalog, request.options, request.bot, {request.seed.value + run});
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
