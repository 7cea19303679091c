#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/accounts/names.hpp"
#include "server/store/ids.hpp"

namespace SQLite {
class Database;
}

// Players and their tokens, as rows.
namespace leyline::server {

struct NamedPlayer {
    PlayerId id;
    std::string password_hash;  // empty for a guest

    friend bool operator==(const NamedPlayer&, const NamedPlayer&) = default;
};

[[nodiscard]] std::optional<NamedPlayer> find_player(SQLite::Database& db, const Name& name);
[[nodiscard]] std::optional<PlayerId> find_token_holder(SQLite::Database& db, const std::string& token);

[[nodiscard]] Verdict check_name_is_free(SQLite::Database& db, const Name& name, const PlayerId& except = {});

[[nodiscard]] PlayerId add_guest(SQLite::Database& db);

// Turns a guest into a named account.
[[nodiscard]] Verdict name_player(SQLite::Database& db, const PlayerId& guest, const Name& name,
                                  const std::string& password_hash);
[[nodiscard]] OrRejection<PlayerId> add_named_player(SQLite::Database& db, const Name& name,
                                                     const std::string& password_hash);

[[nodiscard]] Verdict rename_player(SQLite::Database& db, const PlayerId& player, const Name& name);

void mark_seen(SQLite::Database& db, const PlayerId& player);

// Only a token's hash is stored, and only a player's newest few are kept.
[[nodiscard]] std::string issue_token(SQLite::Database& db, const PlayerId& player);

// All but the launcher's, which is made anew at each start.
void delete_tokens(SQLite::Database& db, const PlayerId& player);

// A token for the one who plays alone on this database, who is made if need be. It replaces the last such token.
// Only a new owner gets the name, and gets "Warden" if it is not one that a player may take.
[[nodiscard]] std::string issue_owner_token(SQLite::Database& db, std::string_view name_if_new = {});

// With all that is theirs, and the runs that nobody else had a seat in.
void delete_player(SQLite::Database& db, const PlayerId& player);

}  // namespace leyline::server
