#pragma once

#include "server/admin/target.hpp"

namespace leyline::server::admin {

struct ImportRequest {
    std::string file;  // for the audit table
    std::string actor;
    std::string new_name;       // empty to keep the file's
    std::string password_hash;  // for a guest, who could otherwise never sign in: tokens stay behind
};

struct Arrival {
    Player player;
    bool imported = false;  // false if they were here already, and nothing changed
    bool password_set = false;
};

// Takes in what export_player wrote. The file is judged whole before anything is written, and nobody can sign in as
// its player until all is. Throws std::runtime_error with the cause.
[[nodiscard]] Arrival import_player(const Target& target, const std::string& contents, const ImportRequest& request);

}  // namespace leyline::server::admin
