#pragma once

#include <mutex>
#include <thread>

#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {

// One more player, who times a command to its result again and again. It has a thread of its own, at the usual
// priority, so that no bot's thinking is in the figure.
class CommandTimer {
public:
    using Milliseconds = std::chrono::duration<double, std::milli>;

    // Returns once it has a match.
    explicit CommandTimer(const ServerProcess& server);

    // Those since the last call, the quickest first.
    [[nodiscard]] std::vector<Milliseconds> take_times();

private:
    void time_commands(const std::stop_token& stop);

    TestClient client_;
    std::mutex mutex_;
    std::vector<Milliseconds> times_;
    std::jthread thread_;
};

}  // namespace leyline::test
