#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace leyline::server::admin {

struct RestoreRequest {
    std::filesystem::path data;
    std::filesystem::path backup;
    std::string actor;
    bool keep_schema = false;  // for going back to the release that wrote the backup
};

// What was done after the backup, and still holds in the restored realm.
struct CarriedOver {
    int deletions = 0;
    int bans = 0;  // made or lifted
    int password_resets = 0;
};

struct Restored {
    std::filesystem::path replaced;  // where the database that was there is kept; empty if there was none
    CarriedOver carried;
    std::vector<std::string> notes;  // what is not as it was
};

// Checks the backup, calls `last_chance`, then makes it the database of a stopped server's folder, and notes that in
// its audit table. Throws std::runtime_error with the cause.
[[nodiscard]] Restored restore(const RestoreRequest& request, const std::function<void()>& last_chance);

}  // namespace leyline::server::admin
