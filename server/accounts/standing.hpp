#pragma once

#include <chrono>
#include <string>

#include "leyline/v1/account.pb.h"
#include "server/store/ids.hpp"
#include "shared/match/rejection.hpp"

namespace SQLite {
class Database;
}

// What the realm holds for or against a player, short of a ban: mutes, roles, the allow-list and a password to change.
namespace leyline::server {

[[nodiscard]] v1::Standing load_standing(SQLite::Database& db, const PlayerId& player);

// Replaces any mute. A length of zero is for good.
void add_mute(SQLite::Database& db, const PlayerId& player, const std::string& reason, std::chrono::seconds length);

// Returns false if none was in force.
bool lift_mute(SQLite::Database& db, const PlayerId& player);
[[nodiscard]] Verdict check_mute(SQLite::Database& db, const PlayerId& player);

void set_moderator(SQLite::Database& db, const PlayerId& player, bool moderator);
[[nodiscard]] bool is_moderator(SQLite::Database& db, const PlayerId& player);

// Returns false if it was so already.
bool set_allowed(SQLite::Database& db, const PlayerId& player, bool allowed);

// For when the list is in force. A newcomer has an empty id.
[[nodiscard]] Verdict check_allowed(SQLite::Database& db, const PlayerId& player);

// It ends the player's tokens too.
void replace_password(SQLite::Database& db, const PlayerId& player, const std::string& hash, bool must_change);

}  // namespace leyline::server
