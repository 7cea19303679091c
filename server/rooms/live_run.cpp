#include "server/rooms/live_run.hpp"

#include <sodium.h>

#include "server/progress/profiles.hpp"
#include "shared/match/inputs.hpp"

namespace leyline::server {
namespace {

std::optional<RunId> saved_run_of(const v1::Profile& profile, std::string_view mode) {
    for (const v1::SavedRun& run : profile.saved_runs()) {
        if (run.mode() == mode) return RunId{run.run_id()};
    }
    return std::nullopt;
}

std::uint64_t fresh_seed() {
    std::uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

}  // namespace

OrRejection<LiveRun> start_run(SQLite::Database& db, const PlayerId& player, const std::shared_ptr<const Rules>& rules,
                               const v1::MatchOptions& options, bool testing) {
    v1::MatchSetup setup;
    *setup.mutable_options() = options;
    *setup.mutable_host() = load_profile(db, player);
    setup.set_seed(fresh_seed());
    setup.set_testing(testing);
    auto started = rules->start(setup);
    if (const auto* rejection = std::get_if<v1::Rejection>(&started)) return *rejection;

    if (const auto replaced = saved_run_of(setup.host(), options.mode())) end_run(db, *replaced);
    RunId id{new_uuid()};
    insert_run(db, id, player, *rules, setup);
    return LiveRun{.id = std::move(id),
                   .rules = rules,
                   .options = options,
                   .game = JournalledMatch{std::get<0>(std::move(started))},
                   .profile = load_profile(db, player)};
}

OrRejection<LiveRun> resume_run(SQLite::Database& db, const PlayerId& player,
                                const std::shared_ptr<const Rules>& current) {
    const Mode& mode = current->mode();
    v1::Profile profile = load_profile(db, player);
    const auto id = saved_run_of(profile, mode.id());
    if (!id) return reject(v1::Rejection::NO_SAVED_RUN, "there is no saved run to continue");

    const StoredRun stored = load_run(db, *id, player, mode);
    const bool same_content = stored.content_hash == current->pack().hash();
    const auto rules = same_content ? current : unpack_rules(mode, load_content(db, stored.content_hash));
    JournalledMatch game = JournalledMatch::resume(*rules, stored.checkpoint, stored.journal);
    // After a crash the match has not heard that its player went, and would run on before they are ready.
    game.apply(seat_dropped_input(stored.seat));
    return LiveRun{*id, rules, stored.setup.options(), std::move(game), stored.inputs, stored.seat, std::move(profile)};
}

}  // namespace leyline::server
