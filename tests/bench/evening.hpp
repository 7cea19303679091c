#pragma once

#include <mutex>
#include <thread>

#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {

// The parties of the mix, and people who only sign in and look around. They have a thread of their own, at idle
// priority.
class Evening {
public:
    struct Tally {
        std::size_t playing = 0;  // parties
        double clients = 0;       // of those
        double bytes = 0;
        double rounds = 0;  // in each, every bot has had a turn
        double times_full = 0;
        std::string failure;  // the last refusal for any other reason
    };

    explicit Evening(const ServerProcess& server)
        : server_(&server), thread_([this](const std::stop_token& stop) { play(stop); }) {}

    // Parties arrive one by one, for as long as few are waiting to be let in.
    void grow_to(std::size_t parties) { wanted_ = parties; }

    [[nodiscard]] Tally tally() const;

private:
    void play(const std::stop_token& stop);

    const ServerProcess* server_;
    std::atomic<std::size_t> wanted_ = 0;
    mutable std::mutex mutex_;
    Tally tally_;
    std::jthread thread_;
};

}  // namespace leyline::test
