#pragma once

#include <cstdint>
#include <optional>

#include "leyline/v1/visit.pb.h"
#include "server/progress/mode_progress.hpp"

// What a host keeps of its visitors, in place of a ledger and progress.
namespace leyline::server {

[[nodiscard]] bool is_visitor(SQLite::Database& db, const PlayerId& player);

// The one who plays alone on this database.
[[nodiscard]] std::optional<PlayerId> find_owner(SQLite::Database& db);

// Empty if the player is no visitor.
[[nodiscard]] std::optional<v1::Profile> brought_profile(SQLite::Database& db, const PlayerId& player);

// Keeps it until it is confirmed. Of a visitor who never confirms, only the newest thousands are kept.
void hold_earnings(SQLite::Database& db, const PlayerId& visitor, const RunId& run, const v1::ProfileChange& change);

// The oldest few. It has no items if none wait.
[[nodiscard]] v1::Earnings waiting_earnings(SQLite::Database& db, const PlayerId& visitor);

void forget_earnings(SQLite::Database& db, const PlayerId& visitor, std::uint64_t up_to);

inline constexpr int kEarningsAtOnce = 32;

}  // namespace leyline::server
