#include "server/rooms/live_run.hpp"

#include <sodium.h>

#include "server/progress/profiles.hpp"
#include "server/store/rankings.hpp"
#include "server/store/store.hpp"
#include "shared/match/inputs.hpp"

namespace leyline::server {
namespace {

OrRejection<v1::MatchSetup> set_up(SQLite::Database& db, const RunPlan& plan, std::span<const PlayerId> players,
                                   const std::string& today) {
    v1::MatchSetup setup;
    *setup.mutable_host() = load_profile(db, players.front());
    setup.set_players(static_cast<std::uint32_t>(players.size()));
    setup.set_listed(plan.listed);
    setup.set_testing(plan.testing);
    if (!plan.options.daily()) {
        *setup.mutable_options() = plan.options;
        setup.set_seed(std::uint64_t{randombytes_random()} << 32 | randombytes_random());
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

}  // namespace

Verdict check_plan(SQLite::Database& db, const RunPlan& plan, const PlayerId& host) {
    const auto setup = set_up(db, plan, {&host, 1}, "");
    if (Verdict rejection = rejection_in(setup)) return rejection;
    return rejection_in(plan.rules->start(std::get<v1::MatchSetup>(setup)));
}

OrRejection<LiveRun> start_run(SQLite::Database& db, const RunId& id, const RunPlan& plan,
                               std::span<const PlayerId> players, const std::string& today) {
    const auto planned = set_up(db, plan, players, today);
    if (const Verdict rejection = rejection_in(planned)) return *rejection;
    const auto& setup = std::get<v1::MatchSetup>(planned);
    auto started = plan.rules->start(setup);
    if (const Verdict rejection = rejection_in(started)) return *rejection;

    LiveRun run{id, plan.rules, setup, JournalledMatch{std::get<0>(std::move(started))}};
    for (const PlayerId& player : players) {
        if (const auto replaced = saved_run_of(load_profile(db, player), plan.options.mode())) {
            if (const auto seat = give_up_seat(db, *replaced, player)) run.vacated.emplace_back(*replaced, *seat);
        }
        run.profiles.push_back(load_profile(db, player));
    }
    insert_run(db, id, players, *plan.rules, setup);
    run.holders = seat_holders(db, id, players.size());
    return run;
}

OrRejection<LiveRun> resume_run(SQLite::Database& db, const RunId& id, const std::shared_ptr<const Rules>& current) {
    const Mode& mode = current->mode();
    const std::optional<StoredRun> stored = load_run(db, id, mode);
    if (!stored) return reject(v1::Rejection::NO_SAVED_RUN, "the run has ended");

    const bool same_content = stored->content_hash == current->pack().hash();
    const auto rules = same_content ? current : unpack_rules(mode, load_content(db, stored->content_hash));
    LiveRun run{id,
                rules,
                stored->setup,
                JournalledMatch::resume(*rules, stored->checkpoint, stored->journal),
                stored->inputs,
                seat_holders(db, id, std::max(1U, stored->setup.players())),
                same_content};
    // After a crash the match has not heard that its players went, and would run on before they are ready.
    for (Seat seat; seat.value < run.holders.size(); ++seat.value) {
        run.game.apply(run.holders[seat.value].left ? seat_left_input(seat) : seat_dropped_input(seat));
    }
    return run;
}

std::optional<RunId> saved_run_of(const v1::Profile& profile, std::string_view mode) {
    for (const v1::SavedRun& run : profile.saved_runs()) {
        if (run.mode() == mode) return RunId{run.run_id()};
    }
    return std::nullopt;
}

}  // namespace leyline::server
