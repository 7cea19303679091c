#pragma once

#include <algorithm>
#include <chrono>

#include "shared/core/random.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::client {

// Whether trying again by itself could help. After a ban it cannot, and after a sign-in elsewhere two clients would
// take the account from each other for ever.
[[nodiscard]] inline bool may_pass(const v1::Rejection& failure) {
    switch (failure.reason()) {
        case v1::Rejection::SERVER_STOPPING:
        case v1::Rejection::SERVER_BUSY:
        case v1::Rejection::STORAGE_FAILED:
        case v1::Rejection::TIMED_OUT:
        case v1::Rejection::TOO_MANY_REQUESTS: return true;
        default: return failure.name() == "connection_lost" || failure.name() == "cannot_connect";
    }
}

// Waits that double up to a ceiling. Each is shortened by chance, so that a restarted server's players do not all
// come back in the same instant.
class BackOff {
public:
    explicit BackOff(Seed seed) : random_(seed, "back-off") {}

    [[nodiscard]] std::chrono::milliseconds next_wait() {
        const auto wait = round<std::chrono::milliseconds>(longest_ * (0.5 + random_.unit() / 2));
        longest_ = std::min(2 * longest_, kCeiling);
        return wait;
    }

private:
    static constexpr std::chrono::milliseconds kCeiling{15'000};

    Random random_;
    std::chrono::milliseconds longest_{500};
};

}  // namespace leyline::client
