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
    bool from_lobby = false;
    bool unranked = false;
    std::vector<v1::PackMedia> media;
    bool rated = false;  // if enough named accounts turn out to play it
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
    JournalExtent journal;

    // Only of a run that has just been started: its players' loadouts.
    std::vector<v1::Profile> profiles;
};

// Whether the host could start it, without starting it.
[[nodiscard]] Verdict check_plan(SQLite::Database& db, const RunPlan& plan, const PlayerId& host,
                                 const std::string& today);

// The first player hosts. It replaces the saved run whose place it takes, unless it is rejected.
[[nodiscard]] OrRejection<LiveRun> start_run(SQLite::Database& db, const RunId& id, const RunPlan& plan,
                                             std::span<const PlayerId> players, const std::string& today);

// Under the content that the run began with, which need not be `current`'s. Every seat is dropped. It only reads.
[[nodiscard]] OrRejection<LiveRun> resume_run(SQLite::Database& db, const RunId& id,
                                              const std::shared_ptr<const Rules>& current);

}  // namespace leyline::server
