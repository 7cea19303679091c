#pragma once

#include <memory>

#include "server/store/runs.hpp"
#include "shared/match/journalled_match.hpp"

namespace leyline::server {

// What a room is to play.
struct RunPlan {
    std::shared_ptr<const Rules> rules;  // the realm's
    v1::MatchOptions options;
    bool listed = false;
    bool testing = false;
};

// A run that is in the database and ready to be played.
struct LiveRun {
    RunId id;
    std::shared_ptr<const Rules> rules;
    v1::MatchSetup setup;
    JournalledMatch game;
    InputCount inputs;  // written so far
    std::vector<SeatHolder> holders;
    bool under_realms_content = true;

    // Only of a run that has just been started: its players' loadouts, and the seats that they gave up for it.
    std::vector<v1::Profile> profiles;
    std::vector<std::pair<RunId, Seat>> vacated;
};

// Whether the host could start it, without starting it.
[[nodiscard]] Verdict check_plan(SQLite::Database& db, const RunPlan& plan, const PlayerId& host);

// The first player hosts. Each gives up their saved run of the mode, unless the new one is rejected.
[[nodiscard]] OrRejection<LiveRun> start_run(SQLite::Database& db, const RunId& id, const RunPlan& plan,
                                             std::span<const PlayerId> players, const std::string& today);

// Under the content that the run began with, which need not be `current`'s. Every seat is dropped.
[[nodiscard]] OrRejection<LiveRun> resume_run(SQLite::Database& db, const RunId& id,
                                              const std::shared_ptr<const Rules>& current);

[[nodiscard]] std::optional<RunId> saved_run_of(const v1::Profile& profile, std::string_view mode);

}  // namespace leyline::server
