#include "server/moderation/expiry.hpp"

#include <algorithm>
#include <array>

#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

// In both statements ?1 is a time, and what is no later than it has expired.
struct Expiring {
    Sql any;
    Sql delete_some;
    std::chrono::seconds kept{};
};

std::array<Expiring, 5> expiring_rows(const Retention& kept) {
    return {{
        {"SELECT 1 FROM chat WHERE at <= ?1",
         "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE at <= ?1 LIMIT 100)", kept.chat},
        {"SELECT 1 FROM reports WHERE at <= ?1",
         "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE at <= ?1 LIMIT 10)", kept.reports},
        {"SELECT 1 FROM addresses WHERE at <= ?1",
         "DELETE FROM addresses WHERE (player_id, address) IN"
         " (SELECT player_id, address FROM addresses WHERE at <= ?1 LIMIT 100)",
         kept.addresses},
        {"SELECT 1 FROM mutes WHERE until <= ?1",
         "DELETE FROM mutes WHERE player_id IN (SELECT player_id FROM mutes WHERE until <= ?1 LIMIT 100)"},
        {"SELECT 1 FROM bans WHERE until <= ?1",
         "DELETE FROM bans WHERE rowid IN (SELECT rowid FROM bans WHERE until <= ?1 LIMIT 1)"},
    }};
}

std::string time_ago(SQLite::Database& db, std::chrono::seconds span) {
    return query_text(db, "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', 'now', -? || ' seconds')", span.count()).value_or("");
}

}  // namespace

bool anything_has_expired(SQLite::Database& db, const Retention& kept) {
    return std::ranges::any_of(expiring_rows(kept), [&db](const Expiring& rows) {
        return query_text(db, rows.any, time_ago(db, rows.kept)).has_value();
    });
}

bool delete_some_expired(SQLite::Database& db, const Retention& kept) {
    int deleted = 0;
    for (const Expiring& rows : expiring_rows(kept)) deleted += execute(db, rows.delete_some, time_ago(db, rows.kept));
    return deleted > 0;
}

}  // namespace leyline::server
