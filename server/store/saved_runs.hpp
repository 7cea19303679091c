#pragma once

#include <optional>
#include <vector>

#include "server/store/ids.hpp"
#include "shared/match/mode.hpp"

namespace SQLite {
class Database;
}

// The runs that wait for a player, and the place that each takes.
namespace leyline::server {

// The one that the player entered last comes first.
[[nodiscard]] std::vector<v1::SavedRun> saved_runs(SQLite::Database& db, const PlayerId& player);

void mark_entered(SQLite::Database& db, const RunId& run, const PlayerId& player);

// With an empty id, the run of the mode that was played last.
[[nodiscard]] std::optional<RunId> find_saved_run(const v1::Profile& profile, std::string_view mode,
                                                  std::string_view id);

// The saved run whose place `next` would take, or the refusal if it needs a new place and there is none.
[[nodiscard]] OrRejection<std::optional<RunId>> run_replaced_by(const v1::Profile& profile, const v1::SavedRun& next);

}  // namespace leyline::server
