#include "server/rooms/live_run.hpp"

#include <sodium.h>
#include <spdlog/spdlog.h>

#include "server/progress/profiles.hpp"
#include "server/progress/visitors.hpp"
#include "server/store/rankings.hpp"
#include "server/store/saved_runs.hpp"
#include "server/store/store.hpp"
#include "server/store/stored_runs.hpp"
#include "shared/core/text.hpp"
#include "shared/match/inputs.hpp"
#include "shared/versus/match.hpp"

namespace leyline::server {
namespace {

// A visitor's word opens nothing for a party that the realm's own players can earn in.
v1::Profile profile_that_unlocks(SQLite::Database& db, const RunPlan& plan, const PlayerId& leader) {
    const bool others_may_sit = plan.from_lobby && plan.rules->mode().max_players() > 1;
    if (!others_may_sit || !is_visitor(db, leader)) return load_profile(db, leader);
    const std::optional<PlayerId> owner = find_owner(db);
    return owner ? load_profile(db, *owner) : v1::Profile{};
}

// A result says something of a player only if a named account was their rival, and any ally was one too.
bool can_be_rated(SQLite::Database& db, const v1::MatchSetup& setup, std::span<const PlayerId> players) {
    const auto named =
        std::ranges::count_if(players, [&db](const PlayerId& each) { return !load_profile(db, each).guest(); });
    const bool has_allies = versus::seats_on_a_field(setup.options().versus()) > 1;
    return !setup.unranked() && std::cmp_greater_equal(named, has_allies ? versus::seat_count(setup) : 2);
}

OrRejection<v1::MatchSetup> set_up(SQLite::Database& db, const RunPlan& plan, std::span<const PlayerId> players,
                                   const std::string& today) {
    v1::MatchSetup setup;
    *setup.mutable_host() = profile_that_unlocks(db, plan, players.front());
    setup.mutable_host()->clear_saved_runs();
    setup.set_players(static_cast<std::uint32_t>(players.size()));
    setup.set_listed(plan.listed);
    setup.set_testing(plan.testing);
    const auto visits = [&db](const PlayerId& player) { return is_visitor(db, player); };
    setup.set_unranked(plan.unranked || std::ranges::any_of(players, visits));
    setup.mutable_media()->Add(plan.media.begin(), plan.media.end());
    if (!plan.options.daily() || plan.options.has_versus()) {
        *setup.mutable_options() = plan.options;
        setup.set_rated(plan.rated && can_be_rated(db, setup, players));
        setup.set_seed(std::uint64_t{randombytes_random()} << 32 | randombytes_random());
        if (plan.options.seed_of_run().empty()) return setup;
        // Where no seed is ever repeated, as in fishing, a lucky one could be farmed.
        const auto seed =
            plan.rules->mode().has_daily_challenge()
                ? seed_of_ended_run(db, {plan.options.seed_of_run()}, players.front(), plan.options.mode())
                : std::nullopt;
        if (!seed) return reject(v1::Rejection::NO_ENDED_RUN, "there is no such ended run to take the seed of");
        setup.set_seed(seed->value);
        setup.set_unranked(true);
        return setup;
    }
    if (!plan.rules->mode().has_daily_challenge()) {
        return reject(v1::Rejection::NO_DAILY_CHALLENGE, "this mode has no daily challenge");
    }
    setup.mutable_options()->set_mode(plan.options.mode());
    setup.mutable_options()->set_daily(true);
    setup.set_day(today);
    setup.set_seed(daily_seed(db, plan.options.mode(), today).value);
    return setup;
}

v1::SavedRun place_of(const RunPlan& plan, const v1::MatchSetup& setup, const Match& match) {
    const v1::RunSummary summary = match.summary();
    v1::SavedRun place;
    place.set_mode(plan.options.mode());
    place.set_map(summary.map());
    place.set_day(setup.day());
    if (summary.lesson()) place.set_kind(v1::SavedRun::KIND_LESSON);
    if (plan.from_lobby || plan.options.has_versus()) place.set_kind(v1::SavedRun::KIND_PARTY);
    if (plan.options.daily()) place.set_kind(v1::SavedRun::KIND_DAILY);
    return place;
}

OrRejection<LiveRun> restore_run(SQLite::Database& db, const RunId& id, const std::shared_ptr<const Rules>& current) {
    const Mode& mode = current->mode();
    const std::optional<StoredRun> stored = load_run(db, id, mode);
    if (!stored) return reject(v1::Rejection::NO_SAVED_RUN, "the run has ended");

    const bool same_content = stored->content_hash == current->pack().hash();
    const auto rules = same_content ? current : unpack_rules(mode, load_content(db, stored->content_hash));
    LiveRun run{
        id,
        rules,
        stored->setup,
        restore_match(*rules, *stored),
        stored->inputs,
        seat_holders(db, id,
                     std::clamp(stored->setup.players(), 1U, versus::most_players(mode, stored->setup.options()))),
        same_content,
        journal_extent(db, id)};
    // After a crash the match has not heard that its players went, and would run on before they are ready.
    for (Seat seat; seat.value < run.holders.size(); ++seat.value) {
        run.game.apply(run.holders[seat.value].left ? seat_left_input(seat) : seat_dropped_input(seat));
    }
    return run;
}

}  // namespace

Verdict check_plan(SQLite::Database& db, const RunPlan& plan, const PlayerId& host, const std::string& today) {
    auto planned = set_up(db, plan, {&host, 1}, today);
    if (Verdict rejection = rejection_in(planned)) return rejection;
    auto& setup = std::get<v1::MatchSetup>(planned);
    if (plan.options.has_versus()) setup.set_players(versus::most_players(plan.rules->mode(), plan.options));
    const auto started = versus::start_any(*plan.rules, setup);
    if (Verdict rejection = rejection_in(started)) return rejection;
    return rejection_in(run_replaced_by(load_profile(db, host), place_of(plan, setup, *std::get<0>(started))));
}

OrRejection<LiveRun> start_run(SQLite::Database& db, const RunId& id, const RunPlan& plan,
                               std::span<const PlayerId> players, const std::string& today) {
    const auto planned = set_up(db, plan, players, today);
    if (const Verdict rejection = rejection_in(planned)) return *rejection;
    const auto& setup = std::get<v1::MatchSetup>(planned);
    auto started = versus::start_any(*plan.rules, setup);
    if (const Verdict rejection = rejection_in(started)) return *rejection;

    LiveRun run{id, plan.rules, setup, JournalledMatch{std::get<0>(std::move(started))}};
    const v1::SavedRun place = place_of(plan, setup, run.game.match());
    for (const PlayerId& player : players) {
        v1::Profile profile = load_profile(db, player);
        const auto replaced = run_replaced_by(profile, place);
        // Only a run for one player replaces another, so no refusal comes after a change.
        if (const Verdict refusal = rejection_in(replaced)) return *refusal;
        if (const std::optional<RunId>& old = std::get<0>(replaced)) {
            end_run(db, *old);
            profile = load_profile(db, player);
        }
        run.profiles.push_back(std::move(profile));
    }
    insert_run(db, id, players, *plan.rules, setup, place.kind());
    run.holders = seat_holders(db, id, players.size());
    return run;
}

OrRejection<LiveRun> resume_run(SQLite::Database& db, const RunId& id, const std::shared_ptr<const Rules>& current) {
    try {
        return restore_run(db, id, current);
    } catch (const std::exception& error) {
        if (is_passing_trouble(error)) throw;
        spdlog::error("run {} is damaged: {}", id.value, printable(error.what()));
        return reject(v1::Rejection::DAMAGED_RUN, fmt::format("the saved run is damaged: {}", error.what()));
    }
}

}  // namespace leyline::server
