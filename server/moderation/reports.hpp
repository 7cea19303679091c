#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "leyline/v1/moderation.pb.h"
#include "server/store/ids.hpp"
#include "shared/match/rejection.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server {

using ReportId = Id<struct ReportTag, std::int64_t>;

inline constexpr int kReportsADay = 10;
inline constexpr int kLongestReason = 200;

// Copies the chat round the line, or the latest in the party. The same report again, while it is open, changes nothing.
[[nodiscard]] Verdict file_report(SQLite::Database& db, const PlayerId& reporter, const v1::ReportPlayer& report);

// As moderators see them.
[[nodiscard]] v1::Reports load_reports(SQLite::Database& db);

[[nodiscard]] std::optional<PlayerId> reported_player(SQLite::Database& db, ReportId report);

// Also one that is closed already, as when a mute is followed by a ban.
void close_report(SQLite::Database& db, ReportId report, const std::string& outcome, const std::string& actor);

// Returns how many were open.
int close_reports_about(SQLite::Database& db, const PlayerId& player, const std::string& outcome,
                        const std::string& actor);

}  // namespace leyline::server
