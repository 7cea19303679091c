#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>

#include "server/store/ids.hpp"

namespace leyline::server {

// The sole right to act for a player. A connection holds it, and so does its match until all is saved.
using Lease = std::shared_ptr<const PlayerId>;

// Gives each account one live connection. A newcomer gets the lease only when the last holder has let go, so it sees
// everything that the last one earned, and can never run the same match beside it.
class Presence {
public:
    struct Claimant {
        std::function<void(Lease)> grant;
        std::function<void()> evict;  // when somebody else signs in, before or after the grant
    };

    // The callbacks come on any thread.
    void claim(const PlayerId& player, Claimant claimant);

    // Calls nobody back from now on.
    void close();

private:
    [[nodiscard]] Lease lease_for(const PlayerId& player);
    void release(const PlayerId& player);

    std::mutex mutex_;
    // Each leased player's latest claimant, whose `grant` is empty once it has been called.
    std::map<PlayerId, Claimant> latest_;
};

}  // namespace leyline::server
