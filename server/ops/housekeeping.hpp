#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "server/admin/target.hpp"
#include "server/net/realm.hpp"

namespace leyline::server {

// Once a second, on a thread of its own: counts a stop down, and deletes what has expired.
class Housekeeping {
public:
    Housekeeping(Realm& realm, const admin::Target& target);
    ~Housekeeping();
    Housekeeping(const Housekeeping&) = delete;
    Housekeeping& operator=(const Housekeeping&) = delete;

private:
    void serve();
    void count_down();
    void delete_expired();

    Realm* realm_;
    const admin::Target* target_;
    std::unique_ptr<SQLite::Database> reader_;
    std::optional<std::chrono::seconds> last_left_;
    bool failing_ = false;
    std::mutex mutex_;
    std::condition_variable wake_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace leyline::server
