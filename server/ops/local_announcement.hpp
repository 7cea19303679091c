#pragma once

#include <future>
#include <thread>

#include "server/net/listener.hpp"
#include "server/net/realm.hpp"

namespace leyline::server {

// Tells the local network of a running realm, on a thread of its own. If it cannot, the log says why.
class LocalAnnouncement {
public:
    LocalAnnouncement(const Realm& realm, const Listener& listener);
    ~LocalAnnouncement();

private:
    std::promise<void> stop_;
    std::thread thread_;
};

}  // namespace leyline::server
