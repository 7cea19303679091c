#pragma once

#include <string>

#include "server/store/ids.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server {

struct Player {
    PlayerId id;
    std::string name;
};

void audit(SQLite::Database& db, const std::string& actor, const std::string& verb, const Player* player,
           const std::string& detail);

}  // namespace leyline::server
