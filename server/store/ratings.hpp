#pragma once

#include <vector>

#include "leyline/v1/together.pb.h"
#include "server/store/ids.hpp"

namespace SQLite {
class Database;
}

// Places and ratings in versus matches, as rows (V20 to V23).
namespace leyline::server {

// For a run whose rows have just been inserted.
void mark_as_versus(SQLite::Database& db, const RunId& run, const v1::MatchSetup& setup);

void write_places(SQLite::Database& db, const RunId& run, const v1::RunSummary& summary);

// For a run that ends. It does nothing to one that is unrated, or has been rated.
void rate_run(SQLite::Database& db, const RunId& run);

// Takes back what the run has given and cost. Returns for how many players.
int unrate_run(SQLite::Database& db, const RunId& run);

[[nodiscard]] std::vector<v1::Rating> ratings_of(SQLite::Database& db, const PlayerId& player);
void read_rating_board(SQLite::Database& db, const PlayerId& asker, int rows, v1::Leaderboard& board);

}  // namespace leyline::server
