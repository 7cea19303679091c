#pragma once

#include <functional>
#include <string>

#include "server/tasks/task_thread.hpp"
#include "shared/match/mode.hpp"

namespace leyline::server {

// Takes tens of milliseconds. It hashes the composed form, and rejects a password that is empty or too long.
[[nodiscard]] OrRejection<std::string> hash_password(const std::string& typed);

// Argon2id takes 64 MiB and tens of milliseconds, so it has a thread of its own and a short queue.
// Callbacks come on that thread; when the queue is full they come at once, with SERVER_BUSY.
class PasswordHasher {
public:
    PasswordHasher();

    void hash(std::string password, const std::function<void(OrRejection<std::string>)>& done);
    void verify(std::string password, std::string hash, const std::function<void(const Verdict&)>& done);

    // Drops what is queued.
    void stop();

private:
    TaskThread thread_;
};

}  // namespace leyline::server
