#include "server/accounts/address_quota.hpp"

#include <algorithm>

namespace leyline::server {

bool AddressQuota::allows(const IpAddress& address, unsigned limit, Clock::time_point now) const {
    const std::lock_guard lock{mutex_};
    const auto debt = paid_off_at_.find(household_of(address));
    return debt == paid_off_at_.end() || debt->second + window_ / limit <= now + window_;
}

void AddressQuota::charge(const IpAddress& address, unsigned limit, Clock::time_point now) {
    const std::lock_guard lock{mutex_};
    if (now >= next_sweep_) {
        std::erase_if(paid_off_at_, [now](const auto& debt) { return debt.second <= now; });
        next_sweep_ = now + std::chrono::minutes{1};
    }
    Clock::time_point& paid_off = paid_off_at_[household_of(address)];
    paid_off = std::max(paid_off, now) + window_ / limit;
}

std::size_t AddressQuota::addresses() const {
    const std::lock_guard lock{mutex_};
    return paid_off_at_.size();
}

}  // namespace leyline::server
