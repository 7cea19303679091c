#pragma once

#include <atomic>
#include <condition_variable>
#include <thread>

#include "server/config/server_options.hpp"

namespace leyline::server {

// Backs the database up as often as the options say, on a thread of its own. The files' names carry their times, so
// the schedule outlasts a restart. It touches only files that prove to be this realm's, so realms can share a folder.
class BackupSchedule {
public:
    // The first backup is due one interval after the realm was made.
    BackupSchedule(std::filesystem::path database, std::string realm, std::chrono::sys_seconds realm_made_at,
                   const LiveOptions& options);

    // Abandons a backup that is under way.
    ~BackupSchedule();

    // Zero if there is none.
    [[nodiscard]] std::chrono::sys_seconds newest() const;

private:
    void serve();
    void back_up_now(const BackupOptions& options, std::chrono::sys_seconds now) const;
    [[nodiscard]] std::filesystem::path folder_of(const BackupOptions& options) const;

    std::filesystem::path database_;
    std::string realm_;
    std::chrono::sys_seconds realm_made_at_;
    const LiveOptions* options_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

}  // namespace leyline::server
