#include "server/accounts/bans.hpp"

#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

Blob blob_of(const IpAddress& address) {
    return {{reinterpret_cast<const char*>(address.bytes.data()), address.bytes.size()}};
}

constexpr int kAddressesOfAPlayer = 16;

std::string household_text(const IpAddress& address) {
    return to_string(household_of(address)) + (address.is_v4() ? "" : "/64");
}

// From a row of (reason, until).
Verdict ban_in(SQLite::Statement row) {
    if (!row.executeStep()) return std::nullopt;
    std::string words = "you are banned from this server";
    if (!row.isColumnNull(1)) words += " until " + row.getColumn(1).getString();
    if (const std::string reason = row.getColumn(0).getString(); !reason.empty()) words += ": " + reason;
    return reject(v1::Rejection::BANNED, words);
}

}  // namespace

v1::Rejection add_ban(SQLite::Database& db, const Banned& who, const std::string& reason, std::chrono::seconds length) {
    if (const auto* subnet = std::get_if<Subnet>(&who)) {
        lift_ban(db, who);
        return *ban_in(query(db,
                             "INSERT INTO bans (subnet, first_address, last_address, reason, until)"
                             " VALUES (?, ?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now', nullif(?, 0) || ' seconds'))"
                             " RETURNING reason, until",
                             to_string(*subnet), blob_of(subnet->first), blob_of(subnet->last), reason,
                             length.count()));
    }
    return *ban_in(
        query(db,
              "INSERT INTO bans (player_id, reason, until)"
              " VALUES (?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now', nullif(?, 0) || ' seconds'))"
              " ON CONFLICT DO UPDATE SET (reason, at, until) = (excluded.reason, excluded.at, excluded.until)"
              " RETURNING reason, until",
              std::get<PlayerId>(who), reason, length.count()));
}

bool lift_ban(SQLite::Database& db, const Banned& who) {
    if (const auto* subnet = std::get_if<Subnet>(&who)) {
        return execute(db, "DELETE FROM bans WHERE subnet = ?", to_string(*subnet)) > 0;
    }
    return execute(db, "DELETE FROM bans WHERE player_id = ?", std::get<PlayerId>(who)) > 0;
}

Verdict check_ban(SQLite::Database& db, const PlayerId& player) {
    return ban_in(query(db, "SELECT reason, until FROM bans_in_force WHERE player_id = ?", player));
}

Verdict check_ban(SQLite::Database& db, const IpAddress& address) {
    return ban_in(query(db, "SELECT reason, until FROM bans_in_force WHERE first_address <= ?1 AND last_address >= ?1",
                        blob_of(address)));
}

void note_address(SQLite::Database& db, const PlayerId& player, const IpAddress& address) {
    execute(db, "INSERT INTO addresses (player_id, address) VALUES (?, ?) ON CONFLICT DO UPDATE SET at = excluded.at",
            player, household_text(address));
    execute(db,
            "DELETE FROM addresses WHERE player_id = ?1 AND address IN (SELECT address FROM addresses"
            " WHERE player_id = ?1 ORDER BY address != ?2, at DESC LIMIT -1 OFFSET ?3)",
            player, household_text(address), kAddressesOfAPlayer);
}

int cover_addresses(SQLite::Database& db, const PlayerId& player) {
    execute(db, "INSERT OR IGNORE INTO banned_addresses SELECT player_id, address FROM addresses WHERE player_id = ?",
            player);
    return std::stoi(query_text(db, "SELECT count(*) FROM banned_addresses WHERE player_id = ?", player).value_or("0"));
}

Verdict check_covered_address(SQLite::Database& db, const IpAddress& address, const PlayerId& who) {
    return ban_in(query(db,
                        "SELECT 'a player at your address was banned', until"
                        " FROM banned_addresses JOIN bans_in_force USING (player_id) WHERE address = ?1"
                        " AND NOT EXISTS (SELECT 1 FROM roles WHERE player_id = ?2)"
                        " AND NOT EXISTS (SELECT 1 FROM allow_list WHERE player_id = ?2)"
                        " AND NOT EXISTS (SELECT 1 FROM players WHERE id = ?2 AND owner)"
                        " ORDER BY until IS NULL DESC, until DESC LIMIT 1",
                        household_text(address), who));
}

}  // namespace leyline::server
