// It uses only what every released schema has, since a backup may be restored without being migrated.
#include "server/admin/carry_over.hpp"

#include <fmt/format.h>

#include <map>

#include "server/accounts/bans.hpp"
#include "server/accounts/player_rows.hpp"
#include "server/admin/rows.hpp"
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
        " WHERE verb IN ('delete', 'ban', 'unban', 'reset-password') ORDER BY id";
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
        }
    }
    take_newer_tokens(replaced, restored);
    return carried;
}

}  // namespace leyline::server::admin
