// A backup may be restored without being migrated, so what 0.1's schema lacks is carried only where both have it.
#include "server/admin/carry_over.hpp"

#include <fmt/format.h>

#include <map>

#include "server/accounts/bans.hpp"
#include "server/accounts/player_rows.hpp"
#include "server/accounts/standing.hpp"
#include "server/admin/rows.hpp"
#include "server/store/rankings.hpp"
#include "server/store/sql.hpp"

namespace leyline::server::admin {
namespace {

struct Act {
    std::string verb;
    PlayerId player;  // empty for the ban of an address
    std::string name;
    std::string detail;
};

bool has_player(SQLite::Database& db, const PlayerId& player) {
    return query_text(db, "SELECT 1 FROM players WHERE id = ?", player).has_value();
}

void copy_rows(SQLite::Statement from, SQLite::Statement to) {
    while (from.executeStep()) write_row(from, to);
}

// They are copied to the restored audit table, so that a later restore carries them on.
std::vector<Act> take_later_acts(SQLite::Database& replaced, SQLite::Database& restored) {
    constexpr Sql kActs =
        "SELECT verb, player_id, name, detail, at, actor FROM audit"
        " WHERE verb IN ('delete', 'ban', 'unban', 'reset-password', 'mute', 'unmute', 'role', 'allow', 'disallow',"
        " 'rename', 'unrank') ORDER BY id";
    const auto whole = [](SQLite::Statement& row) {
        std::array<std::string, 6> columns;
        for (std::size_t i = 0; i < columns.size(); ++i) columns.at(i) = row.getColumn(static_cast<int>(i)).getString();
        return columns;
    };
    std::map<std::array<std::string, 6>, int> known;
    for (auto rows = query(restored, kActs); rows.executeStep();) ++known[whole(rows)];

    std::vector<Act> later;
    auto note =
        query(restored, "INSERT INTO audit (verb, player_id, name, detail, at, actor) VALUES (?, ?, ?, ?, ?, ?)");
    for (auto rows = query(replaced, kActs); rows.executeStep();) {
        const auto columns = whole(rows);
        if (known[columns]-- > 0) continue;
        later.push_back({columns[0], {columns[1]}, columns[2], columns[3]});
        write_row(rows, note);
    }
    return later;
}

bool both_have_moderation(SQLite::Database& replaced, SQLite::Database& restored) {
    return replaced.tableExists("roles") && restored.tableExists("roles");
}

// Gives the player the name, the mute, the role and the place on the allow-list that they had last.
void copy_standing(SQLite::Database& replaced, SQLite::Database& restored, const Act& act,
                   std::vector<std::string>& notes) {
    if (!both_have_moderation(replaced, restored)) {
        return notes.push_back(
            fmt::format("`{}` of {} is undone: the older schema has no place for it", act.verb, act.name));
    }
    if (act.verb == "unrank") return void(unrank_run(restored, {act.detail}));
    if (act.verb == "rename") {
        const auto name =
            parse_name(query_text(replaced, "SELECT name FROM players WHERE id = ?", act.player).value_or(""));
        const auto* parsed = std::get_if<Name>(&name);
        if (parsed == nullptr || rename_player(restored, act.player, *parsed)) {
            notes.push_back(fmt::format("{} has their earlier name back, since the new one is taken", act.name));
        }
        return;
    }
    set_moderator(restored, act.player, is_moderator(replaced, act.player));
    set_allowed(restored, act.player, !check_allowed(replaced, act.player));
    lift_mute(restored, act.player);
    copy_rows(query(replaced, "SELECT player_id, reason, at, until FROM mutes WHERE player_id = ?", act.player),
              query(restored, "INSERT INTO mutes (player_id, reason, at, until) VALUES (?, ?, ?, ?)"));
}

// A password that its player has replaced must not work again.
void take_newer_passwords(SQLite::Database& replaced, SQLite::Database& restored) {
    if (!replaced.tableExists("password_changes")) return;
    const bool noted = restored.tableExists("password_changes");
    auto rows = query(replaced,
                      "SELECT id, password_hash, must_change, at FROM password_changes JOIN players ON id = player_id");
    while (rows.executeStep()) {
        const PlayerId player{rows.getColumn(0).getString()};
        const std::string at = rows.getColumn(3).getString();
        if (rows.isColumnNull(1) || !has_player(restored, player)) continue;
        if (noted && query_text(restored, "SELECT 1 FROM password_changes WHERE player_id = ? AND at > ?", player, at))
            continue;
        execute(restored, "UPDATE players SET password_hash = ? WHERE id = ?", rows.getColumn(1).getString(), player);
        if (!noted) continue;
        execute(restored, "INSERT OR REPLACE INTO password_changes VALUES (?, ?, ?)", player,
                rows.getColumn(2).getInt(), at);
    }
}

void copy_ban(SQLite::Database& replaced, SQLite::Database& restored, const Act& act) {
    Banned who = act.player;
    std::string subnet;
    if (act.player.value.empty()) {
        who = parse_subnet(act.detail.substr(0, act.detail.find(' ')));
        subnet = to_string(std::get<Subnet>(who));
    }
    lift_ban(restored, who);
    copy_rows(query(replaced,
                    "SELECT player_id, subnet, first_address, last_address, reason, at, until FROM bans"
                    " WHERE player_id = ? OR subnet = ?",
                    act.player, subnet),
              query(restored,
                    "INSERT INTO bans (player_id, subnet, first_address, last_address, reason, at, until)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?)"));
    if (!both_have_moderation(replaced, restored)) return;
    copy_rows(query(replaced, "SELECT player_id, address FROM banned_addresses WHERE player_id = ?", act.player),
              query(restored, "INSERT INTO banned_addresses VALUES (?, ?)"));
}

void copy_tokens(SQLite::Database& replaced, SQLite::Database& restored, const PlayerId& player) {
    execute(restored, "DELETE FROM tokens WHERE player_id = ?", player);
    copy_rows(
        query(replaced, "SELECT hash, player_id, launcher, created_at FROM tokens WHERE player_id = ? ORDER BY rowid",
              player),
        query(restored, "INSERT INTO tokens (hash, player_id, launcher, created_at) VALUES (?, ?, ?, ?)"));
}

// A player who has revoked a stolen token must not find it working again.
void take_newer_tokens(SQLite::Database& replaced, SQLite::Database& restored) {
    auto newest = query(replaced, "SELECT player_id, max(created_at) FROM tokens GROUP BY player_id");
    auto older = query(restored,
                       "SELECT 1 FROM players WHERE id = ?1"
                       " AND NOT EXISTS (SELECT 1 FROM tokens WHERE player_id = ?1 AND created_at > ?2)");
    std::vector<PlayerId> players;
    while (newest.executeStep()) {
        older.reset();
        older.bind(1, newest.getColumn(0).getString());
        older.bind(2, newest.getColumn(1).getString());
        if (older.executeStep()) players.push_back({newest.getColumn(0).getString()});
    }
    for (const PlayerId& player : players) copy_tokens(replaced, restored, player);
}

}  // namespace

CarriedOver carry_over(SQLite::Database& replaced, SQLite::Database& restored, std::vector<std::string>& notes) {
    if (query_text(replaced, "SELECT id FROM realm") != query_text(restored, "SELECT id FROM realm")) {
        throw std::runtime_error("the database that was here is another realm's");
    }
    CarriedOver carried;
    for (const Act& act : take_later_acts(replaced, restored)) {
        const bool of_address = act.player.value.empty();
        const bool remains = of_address || has_player(replaced, act.player);
        if (!of_address && !has_player(restored, act.player)) {
            if (act.verb != "ban" || !check_ban(replaced, act.player)) continue;
            notes.push_back(
                fmt::format("{} was banned, but joined after the backup and has no account in it", act.name));
        } else if (act.verb == "delete" && !remains) {
            delete_player(restored, act.player);
            ++carried.deletions;
        } else if (act.verb == "reset-password" && remains) {
            execute(restored, "UPDATE players SET password_hash = ? WHERE id = ?",
                    query_text(replaced, "SELECT password_hash FROM players WHERE id = ?", act.player), act.player);
            copy_tokens(replaced, restored, act.player);
            ++carried.password_resets;
        } else if (act.verb.ends_with("ban") && remains) {
            copy_ban(replaced, restored, act);
            ++carried.bans;
        } else if (act.verb != "delete" && remains) {
            copy_standing(replaced, restored, act, notes);
        }
    }
    take_newer_passwords(replaced, restored);
    take_newer_tokens(replaced, restored);
    return carried;
}

}  // namespace leyline::server::admin
