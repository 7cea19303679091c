#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "server/moderation/audit.hpp"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

// What the admin's verbs have in common.
namespace leyline::server::admin {

using Json = nlohmann::ordered_json;

// By name, in any case, or by id. Throws std::runtime_error if there is none.
[[nodiscard]] Player player_called(SQLite::Database& db, const std::string& name_or_id);

// An object for each row. A blob becomes {"base64": ...}.
[[nodiscard]] Json rows_of(SQLite::Statement statement);

// Runs `insert` with the values of the row that `from` stands on, in their order.
void write_row(SQLite::Statement& from, SQLite::Statement& insert);

}  // namespace leyline::server::admin
