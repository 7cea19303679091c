#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "leyline/v1/visit.pb.h"
#include "server/store/ids.hpp"
#include "shared/modes/registry.hpp"

namespace SQLite {
class Database;
}

// What the visitor's own server does with a visit. Times are Unix times.
namespace leyline::server {

// What the note's commands allow the host to report.
[[nodiscard]] std::vector<std::string> orders_in(const v1::NoteSeat& note);

// A run keeps the options and the time of its first note.
[[nodiscard]] Verdict note_seat(SQLite::Database& db, const PlayerId& player, const v1::NoteSeat& note,
                                std::chrono::milliseconds now);

// Applies each change once, as far as these rules would have given it. Rejects only what no host would send.
[[nodiscard]] OrRejection<v1::BroughtHome> bring_home(SQLite::Database& db, const PlayerId& player,
                                                      const v1::BringHome& request, const RulesByMode& rules,
                                                      std::chrono::milliseconds now);

}  // namespace leyline::server
