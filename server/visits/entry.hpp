#pragma once

#include "leyline/v1/session.pb.h"
#include "server/store/ids.hpp"
#include "shared/modes/registry.hpp"

namespace SQLite {
class Database;
}

// Who gets into a player's own server, and what a visitor may bring.
namespace leyline::server {

enum class CodeCheck { Good, Bad, TooManyTries };

enum class Entry {
    Owner,
    Invited,
    Returning,  // without a good code, for a saved seat or for earnings that wait
};

// Whether the sign-in may be tried at all. It only reads.
[[nodiscard]] OrRejection<Entry> judge_entry(SQLite::Database& db, const v1::SignIn& request, CodeCheck code);

// Its name, its balances and as much of its progress as these rules can use.
[[nodiscard]] OrRejection<v1::Profile> usable_profile(const v1::Profile& brought, const RulesByMode& rules);

// Makes the player a visitor with this usable profile. Its name gets a number if it is, or passes for, another's.
void keep_visitor(SQLite::Database& db, const PlayerId& player, const v1::Profile& profile);

}  // namespace leyline::server
