#pragma once

#include <algorithm>
#include <chrono>

namespace leyline::server {

class TokenBucket {
public:
    using TimePoint = std::chrono::steady_clock::time_point;

    TokenBucket(double per_second, double burst) : per_second_(per_second), burst_(burst), tokens_(burst) {}

    [[nodiscard]] bool take(TimePoint now) {
        tokens_ = std::min(burst_, tokens_ + per_second_ * std::chrono::duration<double>{now - filled_at_}.count());
        filled_at_ = now;
        if (tokens_ < 1) return false;
        tokens_ -= 1;
        return true;
    }

private:
    double per_second_;
    double burst_;
    double tokens_;
    TimePoint filled_at_;
};

}  // namespace leyline::server
