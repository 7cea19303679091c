#pragma once

#include <functional>

#include "server/store/ids.hpp"
#include "shared/match/mode.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server {

struct Verification {
    enum class Answer { Verified, Wrong, Unverifiable };

    Answer answer = Answer::Unverifiable;
    std::string reason;
};

// Plays a finished run again from its journal, and compares the result with the one that is stored and ranked.
// It only reads. Throws std::runtime_error if there is no such run.
[[nodiscard]] Verification verify_run(SQLite::Database& db, const RunId& run,
                                      const std::function<const Mode*(std::string_view)>& find_mode);

}  // namespace leyline::server
