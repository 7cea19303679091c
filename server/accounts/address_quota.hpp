#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "server/config/subnet.hpp"

namespace leyline::server {

// How often each address has lately done one thing, for any thread. An address that has done it `limit` times at once
// gets one more turn each `window` / `limit`. Turns taken side by side may overdraw it, and are then waited off.
class AddressQuota {
public:
    using Clock = std::chrono::steady_clock;

    explicit AddressQuota(Clock::duration window) : window_(window) {}

    [[nodiscard]] bool allows(const IpAddress& address, unsigned limit, Clock::time_point now = Clock::now()) const;
    void charge(const IpAddress& address, unsigned limit, Clock::time_point now = Clock::now());

    [[nodiscard]] std::size_t addresses() const;

private:
    Clock::duration window_;
    mutable std::mutex mutex_;
    std::map<IpAddress, Clock::time_point> paid_off_at_;
    Clock::time_point next_sweep_;
};

}  // namespace leyline::server
