#include "server/accounts/standing.hpp"

#include "server/accounts/player_rows.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {

v1::Standing load_standing(SQLite::Database& db, const PlayerId& player) {
    v1::Standing standing;
    standing.set_moderator(is_moderator(db, player));
    standing.set_must_change_password(
        query_text(db, "SELECT 1 FROM password_changes WHERE player_id = ? AND must_change", player).has_value());
    auto mute = query(db, "SELECT reason, unixepoch(until) - unixepoch() FROM v_mutes WHERE player_id = ?", player);
    if (!mute.executeStep()) return standing;
    standing.set_muted(true);
    standing.set_mute_reason(mute.getColumn(0).getString());
    standing.set_muted_seconds(mute.getColumn(1).getUInt());
    return standing;
}

void add_mute(SQLite::Database& db, const PlayerId& player, const std::string& reason, std::chrono::seconds length) {
    execute(db,
            "INSERT OR REPLACE INTO mutes (player_id, reason, until)"
            " VALUES (?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now', nullif(?, 0) || ' seconds'))",
            player, reason, length.count());
}

bool lift_mute(SQLite::Database& db, const PlayerId& player) {
    const bool in_force = check_mute(db, player).has_value();
    execute(db, "DELETE FROM mutes WHERE player_id = ?", player);
    return in_force;
}

Verdict check_mute(SQLite::Database& db, const PlayerId& player) {
    const auto terms = query_text(db,
                                  "SELECT ifnull(' until ' || until, '') || iif(reason = '', '', ': ' || reason) FROM "
                                  "v_mutes WHERE player_id = ?",
                                  player);
    return terms ? reject(v1::Rejection::MUTED, "you are muted on this server" + *terms) : Verdict{};
}

void set_moderator(SQLite::Database& db, const PlayerId& player, bool moderator) {
    if (moderator) {
        execute(db, "INSERT OR IGNORE INTO roles (player_id, role) VALUES (?, 'moderator')", player);
    } else {
        execute(db, "DELETE FROM roles WHERE player_id = ?", player);
    }
}

bool is_moderator(SQLite::Database& db, const PlayerId& player) {
    return query_text(db, "SELECT role FROM roles WHERE player_id = ?", player) == "moderator";
}

bool set_allowed(SQLite::Database& db, const PlayerId& player, bool allowed) {
    if (allowed) return execute(db, "INSERT OR IGNORE INTO allow_list (player_id) VALUES (?)", player) > 0;
    return execute(db, "DELETE FROM allow_list WHERE player_id = ?", player) > 0;
}

Verdict check_allowed(SQLite::Database& db, const PlayerId& player) {
    const auto listed = query_text(
        db, "SELECT 1 FROM allow_list WHERE player_id = ?1 UNION ALL SELECT 1 FROM players WHERE id = ?1 AND owner",
        player);
    if (listed) return std::nullopt;
    return reject(v1::Rejection::NOT_ON_ALLOW_LIST, "this server is only for the players on its list");
}

void replace_password(SQLite::Database& db, const PlayerId& player, const std::string& hash, bool must_change) {
    execute(db, "UPDATE players SET password_hash = ? WHERE id = ?", hash, player);
    execute(db, "INSERT OR REPLACE INTO password_changes (player_id, must_change) VALUES (?, ?)", player, must_change);
    delete_tokens(db, player);
}

}  // namespace leyline::server
