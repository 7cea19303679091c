#pragma once

#include <memory>

#include "server/store/runs.hpp"
#include "shared/match/journalled_match.hpp"

namespace leyline::server {

// A run that is in the database and ready to be played.
struct LiveRun {
    RunId id;
    std::shared_ptr<const Rules> rules;
    v1::MatchOptions options;
    JournalledMatch game;
    InputCount inputs;  // written so far
    Seat seat;
    v1::Profile profile;  // of the player who opened it
};

// Abandons the player's saved run of the mode, unless the new one is rejected.
[[nodiscard]] OrRejection<LiveRun> start_run(SQLite::Database& db, const PlayerId& player,
                                             const std::shared_ptr<const Rules>& rules, const v1::MatchOptions& options,
                                             bool testing);

// Under the content that the run began with, which need not be `current`.
[[nodiscard]] OrRejection<LiveRun> resume_run(SQLite::Database& db, const PlayerId& player,
                                              const std::shared_ptr<const Rules>& current);

}  // namespace leyline::server
