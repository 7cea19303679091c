#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "shared/match/mode.hpp"

namespace leyline::server {

// Takes tens of milliseconds. Rejects a password that is empty or too long.
[[nodiscard]] OrRejection<std::string> hash_password(const std::string& password);

// Argon2id takes 64 MiB and tens of milliseconds, so it has a thread of its own and a short queue.
// Callbacks come on that thread; when the queue is full they come at once, with SERVER_BUSY.
class PasswordHasher {
public:
    PasswordHasher();
    ~PasswordHasher();

    void hash(std::string password, const std::function<void(OrRejection<std::string>)>& done);
    void verify(std::string password, std::string hash, const std::function<void(const Verdict&)>& done);

    // Drops what is queued.
    void stop();

private:
    [[nodiscard]] bool enqueue(std::function<void()> task);
    void serve();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<void()>> queue_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace leyline::server
