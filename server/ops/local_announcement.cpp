#include "server/ops/local_announcement.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "shared/discovery/announcer.hpp"
#include "shared/platform/network.hpp"

namespace leyline::server {
namespace {

constexpr std::chrono::milliseconds kBetweenAnswers{100};
constexpr std::chrono::seconds kBetweenCounts{1};

// Empty for all of them.
std::string address_to_announce(const wire::Address& listening) {
    if (listening.host == "0.0.0.0" || listening.host == "::") return {};
    if (std::ranges::count(platform::own_ipv4_interfaces(), listening.host, &platform::Ipv4Interface::address) == 0)
        throw std::runtime_error(listening.host + " is on no IPv4 network");
    return listening.host;
}

discovery::Game describe_realm(const Realm& realm, const Listener& listener) {
    return {realm.options.now()->name,
            static_cast<std::uint32_t>(realm.online.players().size()),
            {listener.address(), "", listener.certificate().fingerprint}};
}

void announce_until(const std::future<void>& stopped, const Realm& realm, const Listener& listener) {
    discovery::Announcer announcer{address_to_announce(listener.address())};
    spdlog::info("announcing the realm to the local network");
    std::optional<discovery::Game> game;
    discovery::Time count_at;
    while (stopped.wait_for(kBetweenAnswers) == std::future_status::timeout) {
        const discovery::Time now = std::chrono::steady_clock::now();
        if (now >= count_at) {
            game = describe_realm(realm, listener);
            count_at = now + kBetweenCounts;
        }
        announcer.poll(game, now);
    }
}

}  // namespace

LocalAnnouncement::LocalAnnouncement(const Realm& realm, const Listener& listener)
    : thread_([&realm, &listener, stopped = stop_.get_future()] {
          try {
              announce_until(stopped, realm, listener);
          } catch (const std::exception& error) {
              spdlog::warn("the realm is not announced to the local network: {}", error.what());
          }
      }) {}

LocalAnnouncement::~LocalAnnouncement() {  // NOLINT(bugprone-exception-escape): only if the thread cannot be joined
    stop_.set_value();
    thread_.join();
}

}  // namespace leyline::server
