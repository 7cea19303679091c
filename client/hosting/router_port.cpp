#include "client/hosting/router_port.hpp"

#include <fmt/format.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include <array>
#include <memory>
#include <utility>

#include "client/hosting/addresses.hpp"

namespace leyline::client {
namespace {

using RouterState = RouterStatus::State;

constexpr int kSearchMilliseconds = 2000;
constexpr int kOutsidePortsTried = 8;

// Of UPnP's WANIPConnection service.
constexpr int kConflictInMappingEntry = 718;
constexpr int kOnlyPermanentLeasesSupported = 725;

// The router that answers a search, and the port that it has been asked to forward. Every call blocks.
class Gateway {
public:
    Gateway(std::uint16_t port, std::chrono::seconds lease) : inside_port_(port), lease_(lease) {
        std::array<const char*, 3> kinds{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                         "urn:schemas-upnp-org:device:InternetGatewayDevice:2", nullptr};
        int error = 0;
        // With "", it asks the network and not a local daemon's memory of it.
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices{
            upnpDiscoverDevices(kinds.data(), kSearchMilliseconds, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, 2, &error, 1),
            freeUPNPDevlist};
        const auto room = static_cast<int>(inside_host_.size());
        // Version 2.2.8 added two arguments and renumbered the results, of which only "none" is relied on.
#if MINIUPNPC_API_VERSION >= 18
        const int kind = UPNP_GetValidIGD(devices.get(), &urls_, &services_, inside_host_.data(), room, nullptr, 0);
#else
        const int kind = UPNP_GetValidIGD(devices.get(), &urls_, &services_, inside_host_.data(), room);
#endif
        found_ = kind > 0 && urls_.controlURL != nullptr && *service() != '\0';
    }

    ~Gateway() {
        if (outside_port_)
            UPNP_DeletePortMapping(urls_.controlURL, service(), std::to_string(*outside_port_).c_str(), "TCP", nullptr);
        FreeUPNPUrls(&urls_);
    }

    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;

    // Asks for the port, or renews its lease.
    [[nodiscard]] RouterStatus forward() {
        if (!found_) return {RouterState::NoRouter};
        std::array<char, 64> host{};
        UPNP_GetExternalIPAddress(urls_.controlURL, service(), host.data());
        const wire::Address outside{host.data(), inside_port_};
        const AddressScope scope = scope_of(outside.host);
        if (scope == AddressScope::PrivateNetwork) return {RouterState::BehindAnotherRouter, outside};
        if (scope == AddressScope::ProvidersNetwork) return {RouterState::BehindProvider, outside};
        if (scope != AddressScope::Internet) return {RouterState::NoOutsideAddress};

        std::uint16_t port = outside_port_.value_or(inside_port_);
        int error = add_mapping(port);
        // Another computer behind this router may be hosting too.
        for (int tried = 1; error == kConflictInMappingEntry && tried < kOutsidePortsTried; ++tried) {
            outside_port_.reset();
            error = add_mapping(++port);
        }
        if (error != UPNPCOMMAND_SUCCESS) {
            const char* words = strupnperror(error);
            return {RouterState::Refused, outside, fmt::format("{} {}", error, words != nullptr ? words : "")};
        }
        outside_port_ = port;
        return {RouterState::Forwarding, {outside.host, port}};
    }

private:
    [[nodiscard]] const char* service() const { return static_cast<const char*>(services_.first.servicetype); }

    int add_mapping(std::uint16_t outside_port) {
        const auto add = [&](std::chrono::seconds lease) {
            return UPNP_AddPortMapping(urls_.controlURL, service(), std::to_string(outside_port).c_str(),
                                       std::to_string(inside_port_).c_str(), inside_host_.data(), "Leyline", "TCP",
                                       nullptr, std::to_string(lease.count()).c_str());
        };
        const int error = add(lease_);
        return error == kOnlyPermanentLeasesSupported ? add({}) : error;
    }

    std::uint16_t inside_port_;
    std::chrono::seconds lease_;
    UPNPUrls urls_{};
    IGDdatas services_{};
    std::array<char, 64> inside_host_{};
    bool found_ = false;
    std::optional<std::uint16_t> outside_port_;
};

RouterStatus keep_forwarded(std::unique_ptr<Gateway>& gateway, std::uint16_t port, std::chrono::seconds lease) {
    if (gateway) {
        if (RouterStatus renewed = gateway->forward(); renewed.state == RouterState::Forwarding) return renewed;
        // A router that has restarted may answer at another place.
        gateway.reset();
    }
    gateway = std::make_unique<Gateway>(port, lease);
    return gateway->forward();
}

}  // namespace

RouterPort::~RouterPort() {
    {
        const std::lock_guard lock{mutex_};
        quitting_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

RouterStatus RouterPort::status() const {
    const std::lock_guard lock{mutex_};
    return status_;
}

void RouterPort::request(std::optional<std::uint16_t> port) {
    const std::lock_guard lock{mutex_};
    wanted_ = port;
    ++requests_;
    status_ = {port ? RouterState::Asking : RouterState::NotAsked};
    if (port && !thread_.joinable()) thread_ = std::thread{[this] { serve(); }};
    changed_.notify_one();
}

void RouterPort::serve() {
    std::unique_ptr<Gateway> gateway;  // before the lock, so that it ends without it
    std::unique_lock lock{mutex_};
    std::uint64_t served = 0;
    bool granted = false;  // at some time since the last request
    while (true) {
        const bool asked = changed_.wait_for(lock, lease_ / 2, [&] { return quitting_ || requests_ != served; });
        if (quitting_) return;
        if (!asked && !granted) continue;
        served = requests_;
        const std::optional<std::uint16_t> port = wanted_;
        lock.unlock();
        if (asked) gateway.reset();
        const RouterStatus outcome = port ? keep_forwarded(gateway, *port, lease_) : RouterStatus{};
        granted = !asked || outcome.state == RouterState::Forwarding;
        lock.lock();
        if (requests_ == served) status_ = outcome;
    }
}

}  // namespace leyline::client
