#pragma once

#include <optional>
#include <vector>

#include "leyline/v1/profile.pb.h"
#include "server/progress/mode_progress.hpp"

namespace leyline::server {

// A visitor's balances and progress are those that they brought.
[[nodiscard]] v1::Profile load_profile(SQLite::Database& db, const PlayerId& player);

// Returns false if the run has made this change before, as it does when a stretch is played again after a crash.
[[nodiscard]] bool note_change(SQLite::Database& db, const RunId& run, const PlayerId& player,
                               const v1::ProfileChange& change);

// Writes the ledger and the mode's progress, and returns the payments really made. Throws if it would overdraw a
// balance.
std::vector<v1::Payment> apply_change(SQLite::Database& db, const PlayerId& player, std::string_view mode,
                                      const std::optional<RunId>& run, const v1::ProfileChange& change);

}  // namespace leyline::server
