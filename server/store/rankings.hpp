#pragma once

#include <chrono>
#include <optional>

#include "leyline/v1/together.pb.h"
#include "server/store/ids.hpp"
#include "shared/core/random.hpp"
#include "shared/core/ticks.hpp"

namespace SQLite {
class Database;
}

// Leaderboards, daily challenges and the history of runs, as rows.
namespace leyline::server {

// YYYY-MM-DD
[[nodiscard]] std::string utc_day(std::chrono::milliseconds unix_time);
[[nodiscard]] std::string daily_board(std::string_view day);

// The same for everybody in this realm, and unknowable without its secret.
[[nodiscard]] Seed daily_seed(SQLite::Database& db, std::string_view mode, std::string_view day);

// Empty unless the player had a seat in it. A run that may go on keeps its seed a secret.
[[nodiscard]] std::optional<Seed> seed_of_ended_run(SQLite::Database& db, const RunId& run, const PlayerId& player,
                                                    std::string_view mode);

// Kept if it is the player's best on its board. Of equal results, the one that took fewer ticks is the better.
void post_score(SQLite::Database& db, const PlayerId& player, std::string_view mode, const v1::Score& score,
                const std::optional<RunId>& run, Ticks took = {});

// Posts a finished run's score for each player who stayed, if it has a board, is not practice, and cleared something.
void rank_run(SQLite::Database& db, const RunId& run);

// Takes a run off the boards for good, and puts each player's next best in its place. Returns how many places it held.
int unrank_run(SQLite::Database& db, const RunId& run);

[[nodiscard]] v1::Leaderboard load_leaderboard(SQLite::Database& db, const PlayerId& asker,
                                               const v1::GetLeaderboard& request, std::string_view today);

[[nodiscard]] v1::History load_history(SQLite::Database& db, const PlayerId& player);

}  // namespace leyline::server
