#include "server/accounts/guest_expiry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

constexpr int kGuestDays = 30;

// More than the one guest who arrives each time, so that a backlog shrinks.
constexpr int kGuestsLookedAt = 4;

// It is made from the schema's foreign keys, so that no mode's progress can be forgotten here.
std::string query_for_any_row(SQLite::Database& db) {
    std::vector<std::string> tests;
    auto keys = query(db,
                      "SELECT t.name, k.\"from\" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k"
                      " WHERE t.type = 'table' AND t.name NOT IN ('tokens', 'addresses', 'chat', 'report_lines')"
                      " AND k.\"table\" = 'players'");
    while (keys.executeStep()) {
        tests.push_back(fmt::format("EXISTS (SELECT 1 FROM {} WHERE {} = ?1)", keys.getColumn(0).getString(),
                                    keys.getColumn(1).getString()));
    }
    return fmt::format("SELECT 1 WHERE {}", fmt::join(tests, " OR "));
}

}  // namespace

void expire_guests(SQLite::Database& db) {
    std::vector<PlayerId> long_away;
    auto rows = query(db,
                      "SELECT id FROM players WHERE password_hash IS NULL AND owner = 0 AND never_expires = 0"
                      " AND last_seen_at < strftime('%Y-%m-%dT%H:%M:%SZ', 'now', -? || ' days') LIMIT ?",
                      kGuestDays, kGuestsLookedAt);
    while (rows.executeStep()) long_away.push_back({rows.getColumn(0).getString()});
    if (long_away.empty()) return;

    SQLite::Statement any_row{db, query_for_any_row(db)};
    for (const PlayerId& guest : long_away) {
        any_row.bind(1, guest.value);
        const bool has_something = any_row.executeStep();
        any_row.reset();
        if (has_something) {
            execute(db, "UPDATE players SET never_expires = 1 WHERE id = ?", guest);
        } else {
            execute(db, "DELETE FROM players WHERE id = ?", guest);
        }
    }
}

}  // namespace leyline::server
