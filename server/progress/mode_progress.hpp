#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/store/ids.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server {

// Where one mode's progress lives in the database. These run inside a transaction.
struct ModeProgress {
    std::string_view mode;

    // Returns the mode's serialised Progress message.
    std::string (*load)(SQLite::Database& db, const PlayerId& player);

    // Writes the mode's serialised ProgressChange. A change of a run comes at most once; the ledger is already done.
    void (*record)(SQLite::Database& db, const PlayerId& player, const std::optional<RunId>& run,
                   const std::string& detail);
};

}  // namespace leyline::server
