#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "shared/wire/address.hpp"

namespace leyline::client {

struct RouterStatus {
    enum class State {
        NotAsked,
        Asking,
        Forwarding,
        NoRouter,
        Refused,
        NoOutsideAddress,  // it is offline, or will not tell an address that is of no use
        BehindAnotherRouter,
        BehindProvider,
    };

    State state = State::NotAsked;
    wire::Address outside;  // as far as it is known
    std::string detail;     // of a refusal, in English
};

// A TCP port that the router forwards to this computer, by UPnP. All the talking is on a thread of its own.
class RouterPort {
public:
    // The lease is renewed when half of it has passed. It is what a crash leaves behind.
    explicit RouterPort(std::chrono::seconds lease = std::chrono::minutes{20}) : lease_(lease) {}

    // Waits until the port has been given back, or the router has failed to answer.
    ~RouterPort();

    void ask_for(std::uint16_t port) { request(port); }
    void give_back() { request(std::nullopt); }

    [[nodiscard]] RouterStatus status() const;

private:
    void request(std::optional<std::uint16_t> port);
    void serve();

    std::chrono::seconds lease_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<std::uint16_t> wanted_;
    std::uint64_t requests_ = 0;
    bool quitting_ = false;
    RouterStatus status_;
    std::thread thread_;
};

}  // namespace leyline::client
