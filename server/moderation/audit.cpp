#include "server/moderation/audit.hpp"

#include "server/store/sql.hpp"

namespace leyline::server {

void audit(SQLite::Database& db, const std::string& actor, const std::string& verb, const Player* player,
           const std::string& detail) {
    const auto who = player != nullptr ? std::optional{player->id} : std::nullopt;
    const auto name = player != nullptr ? std::optional{player->name} : std::nullopt;
    execute(db, "INSERT INTO audit (actor, verb, player_id, name, detail) VALUES (?, ?, ?, ?, ?)", actor, verb, who,
            name, detail);
}

}  // namespace leyline::server
