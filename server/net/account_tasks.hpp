#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/moderation/audit.hpp"
#include "server/store/store.hpp"
#include "server/tasks/task_thread.hpp"

namespace leyline::server {

// Players' exports and deletions of their own accounts. Either may take long, so they share a thread of their own.
class AccountTasks {
public:
    using File = std::shared_ptr<const std::string>;

    // Both run on that thread, and throw std::runtime_error with the cause.
    struct Handlers {
        std::function<std::string(const Player&)> export_account;
        // Calls back as soon as nobody can sign in as the player any more, and then deletes the rest.
        std::function<void(const Player&, const std::function<void()>& on_closed)> delete_account;
    };

    // Call it before any player signs in.
    void start(Handlers handlers) { handlers_ = std::move(handlers); }
    // Finishes the task in hand. Later ones are refused.
    void stop() { thread_.stop(); }

    // Only a few files may be held at once.
    void export_account(const Player& player, const Answer<File>& answer);
    void delete_account(const Player& player, const Answer<std::monostate>& answer);

private:
    Handlers handlers_;
    std::shared_ptr<const void> files_held_ = std::make_shared<char>();  // each file shares it
    TaskThread thread_{64, metrics::Queue::Reads};
};

}  // namespace leyline::server
