#include "server/accounts/presence.hpp"

#include <utility>

namespace leyline::server {

void Presence::claim(const PlayerId& player, Claimant claimant) {
    std::unique_lock lock{mutex_};
    const auto [entry, vacant] = latest_.try_emplace(player);
    const Claimant displaced = std::exchange(entry->second, std::move(claimant));
    const auto grant = vacant ? std::exchange(entry->second.grant, nullptr) : nullptr;
    lock.unlock();

    if (vacant) {
        grant(lease_for(player));
    } else {
        displaced.evict();
    }
}

void Presence::close() {
    const std::lock_guard lock{mutex_};
    latest_.clear();
}

Lease Presence::lease_for(const PlayerId& player) {
    return {new PlayerId{player},
            [this](const PlayerId* leased) { release(*std::unique_ptr<const PlayerId>{leased}); }};
}

void Presence::release(const PlayerId& player) {
    std::unique_lock lock{mutex_};
    const auto entry = latest_.find(player);
    if (entry == latest_.end()) return;
    const auto grant = std::exchange(entry->second.grant, nullptr);
    if (!grant) latest_.erase(entry);
    lock.unlock();

    if (grant) grant(lease_for(player));
}

}  // namespace leyline::server
