#pragma once

#include <optional>
#include <vector>

#include "leyline/v1/profile.pb.h"
#include "server/progress/mode_progress.hpp"

namespace leyline::server {

[[nodiscard]] v1::Profile load_profile(SQLite::Database& db, const PlayerId& player);

// Writes the ledger and the mode's progress, and returns the payments really made: none if the run has made this
// change before. Throws if it would overdraw a balance.
std::vector<v1::Payment> apply_change(SQLite::Database& db, const PlayerId& player, std::string_view mode,
                                      const std::optional<RunId>& run, const v1::ProfileChange& change);

}  // namespace leyline::server
