#include "server/accounts/bans.hpp"

#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

Blob blob_of(const IpAddress& address) {
    return {{reinterpret_cast<const char*>(address.bytes.data()), address.bytes.size()}};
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
    lift_ban(db, who);
    if (const auto* subnet = std::get_if<Subnet>(&who)) {
        return *ban_in(query(db,
                             "INSERT INTO bans (subnet, first_address, last_address, reason, until)"
                             " VALUES (?, ?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now', nullif(?, 0) || ' seconds'))"
                             " RETURNING reason, until",
                             to_string(*subnet), blob_of(subnet->first), blob_of(subnet->last), reason,
                             length.count()));
    }
    return *ban_in(query(db,
                         "INSERT INTO bans (player_id, reason, until)"
                         " VALUES (?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now', nullif(?, 0) || ' seconds'))"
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

}  // namespace leyline::server
