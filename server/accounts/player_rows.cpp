#include "server/accounts/player_rows.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include "server/store/sql.hpp"
#include "shared/core/hash.hpp"

namespace leyline::server {
namespace {

constexpr int kTokensKept = 16;

PlayerId insert_player(SQLite::Database& db, const Name& name, const std::optional<std::string>& password_hash) {
    PlayerId id{new_uuid()};
    execute(db, "INSERT INTO players (id, name, name_key, name_skeleton, password_hash) VALUES (?, ?, ?, ?, ?)", id,
            name.shown, name.key, name.skeleton, password_hash);
    return id;
}

Name free_name(SQLite::Database& db, std::string_view stem, bool numbered) {
    // The range grows quickly, so that a realm of many guests needs few tries.
    for (std::uint32_t range = 9000;; range = std::min(range, 400'000'000U) * 10, numbered = true) {
        const std::string text =
            numbered ? fmt::format("{} {}", stem, 1000 + randombytes_uniform(range)) : std::string{stem};
        Name name = std::get<Name>(parse_name(text));
        if (!check_name_is_free(db, name)) return name;
    }
}

bool may_be_taken(std::string_view stem) {
    constexpr int kLongestStem = 24;
    const OrRejection<Name> name = parse_name(stem, kLongestStem);
    return std::holds_alternative<Name>(name) && !check_new_name(std::get<Name>(name));
}

std::string insert_token(SQLite::Database& db, const PlayerId& player, bool for_launcher) {
    std::string bytes(32, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    std::string token = to_hex(bytes);
    execute(db, "INSERT INTO tokens (hash, player_id, launcher) VALUES (?, ?, ?)", digest(token), player, for_launcher);
    return token;
}

}  // namespace

std::optional<NamedPlayer> find_player(SQLite::Database& db, const Name& name) {
    auto row = query(db, "SELECT id, password_hash FROM players WHERE name_key = ?", name.key);
    if (!row.executeStep()) return std::nullopt;
    return NamedPlayer{{row.getColumn(0).getString()}, row.getColumn(1).getString()};
}

std::optional<PlayerId> find_token_holder(SQLite::Database& db, const std::string& token) {
    const auto id = query_text(db, "SELECT player_id FROM tokens WHERE hash = ?", digest(token));
    return id ? std::optional{PlayerId{*id}} : std::nullopt;
}

Verdict check_name_is_free(SQLite::Database& db, const Name& name, const PlayerId& except) {
    // Players who came to look alike only by a later rule have a line feed and their id after the skeleton.
    const auto holder = query_text(db,
                                   "SELECT name FROM players WHERE id != ?3"
                                   " AND (name_key = ?1 OR name_skeleton >= ?2 AND name_skeleton < ?2 || char(11))",
                                   name.key, name.skeleton, except);
    if (!holder) return std::nullopt;
    return reject(v1::Rejection::NAME_TAKEN, fmt::format("there is already a player called {}", *holder));
}

PlayerId add_guest(SQLite::Database& db) { return insert_player(db, free_name(db, "Guest", true), std::nullopt); }

Verdict name_player(SQLite::Database& db, const PlayerId& guest, const Name& name, const std::string& password_hash) {
    if (Verdict taken = check_name_is_free(db, name, guest)) return taken;
    const int named = execute(db,
                              "UPDATE players SET name = ?, name_key = ?, name_skeleton = ?, password_hash = ?"
                              " WHERE id = ? AND password_hash IS NULL",
                              name.shown, name.key, name.skeleton, password_hash, guest);
    return named > 0 ? Verdict{} : reject(v1::Rejection::NOT_A_GUEST, "this account already has a name");
}

OrRejection<PlayerId> add_named_player(SQLite::Database& db, const Name& name, const std::string& password_hash) {
    if (Verdict taken = check_name_is_free(db, name)) return *taken;
    return insert_player(db, name, password_hash);
}

Verdict rename_player(SQLite::Database& db, const PlayerId& player, const Name& name) {
    if (Verdict taken = check_name_is_free(db, name, player)) return taken;
    execute(db, "UPDATE players SET name = ?, name_key = ?, name_skeleton = ? WHERE id = ?", name.shown, name.key,
            name.skeleton, player);
    return std::nullopt;
}

void mark_seen(SQLite::Database& db, const PlayerId& player) {
    execute(db, "UPDATE players SET last_seen_at = strftime('%Y-%m-%dT%H:%M:%SZ') WHERE id = ?", player);
}

std::string issue_token(SQLite::Database& db, const PlayerId& player) {
    execute(db,
            "DELETE FROM tokens WHERE rowid IN"
            " (SELECT rowid FROM tokens WHERE player_id = ? AND NOT launcher ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            player, kTokensKept - 1);
    return insert_token(db, player, false);
}

void delete_tokens(SQLite::Database& db, const PlayerId& player) {
    execute(db, "DELETE FROM tokens WHERE player_id = ? AND NOT launcher", player);
}

std::string issue_owner_token(SQLite::Database& db, std::string_view name_if_new) {
    PlayerId owner{query_text(db, "SELECT id FROM players WHERE owner = 1").value_or("")};
    if (owner.value.empty()) {
        owner =
            insert_player(db, free_name(db, may_be_taken(name_if_new) ? name_if_new : "Warden", false), std::nullopt);
        execute(db, "UPDATE players SET owner = 1 WHERE id = ?", owner);
    }
    execute(db, "DELETE FROM tokens WHERE player_id = ? AND launcher", owner);
    return insert_token(db, owner, true);
}

void delete_player(SQLite::Database& db, const PlayerId& player) {
    // The ledger points at the runs and goes only with its player, so the runs are noted first and deleted last.
    std::vector<RunId> runs;
    auto seats = query(db, "SELECT run_id FROM seats WHERE player_id = ?", player);
    while (seats.executeStep()) runs.push_back({seats.getColumn(0).getString()});
    execute(db, "DELETE FROM players WHERE id = ?", player);
    for (const RunId& run : runs) {
        execute(db, "DELETE FROM runs WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seats WHERE run_id = ?1)", run);
    }
}

}  // namespace leyline::server
