#include "client/apps/leyline/solo_launcher.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "server/ops/embedded_server.hpp"

namespace leyline::client {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

// This machine's IPv4 addresses, which are the ones that people can read out to each other.
std::vector<std::string> network_addresses(std::uint16_t port) {
    std::vector<std::string> addresses;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return addresses;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        const bool reachable = (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
        if (!reachable || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        std::array<char, INET_ADDRSTRLEN> host{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, host.data(), host.size());
        addresses.push_back(to_string(wire::Address{host.data(), port}));
    }
    freeifaddrs(first);
    return addresses;
}

}  // namespace

SoloLauncher::SoloLauncher(std::filesystem::path data, bool testing, const InstalledPacks& packs)
    : data_(std::move(data)), testing_(testing), packs_(&packs) {}

SoloLauncher::~SoloLauncher() = default;

void SoloLauncher::stop() {
    const auto server = std::move(server_);
    if (server && !server->stop()) throw std::runtime_error("the last moves could not be saved in " + data_.string());
}

void SoloLauncher::start(bool hosting) {
    stop();
    hosting_ = hosting;
    content_ = packs_->content();
    const char* host = hosting && !testing_ ? "0.0.0.0" : kLoopback;
    try {
        // The usual port spares friends typing one, but another server may have it.
        const std::uint16_t port = hosting && !testing_ ? wire::kDefaultPort : 0;
        server_ = std::make_unique<server::EmbeddedServer>(data_, testing_, content_, wire::Address{host, port});
    } catch (const std::runtime_error&) {
        if (!hosting) throw;
        server_ = std::make_unique<server::EmbeddedServer>(data_, testing_, content_, wire::Address{host, 0});
    }
}

SoloAccess SoloLauncher::open(bool hosting) {
    if (!server_ || hosting != hosting_ || packs_->content() != content_) start(hosting);
    const wire::Address local{kLoopback, server_->address().port};
    std::vector<std::string> open_at;
    if (hosting && !testing_) open_at = network_addresses(local.port);
    if (hosting && open_at.empty()) open_at.push_back(to_string(local));

    const auto object_to = [own = server_->certificate_fingerprint()](const ServerCertificate& shown) {
        return std::string{shown.fingerprint == own ? "" : "this is not the game's own server"};
    };
    return {{.address = local, .object_to = object_to}, server_->owner_token(), open_at};
}

}  // namespace leyline::client
