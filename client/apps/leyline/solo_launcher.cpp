#include "client/apps/leyline/solo_launcher.hpp"

#include "server/ops/embedded_server.hpp"
#include "shared/platform/network.hpp"

namespace leyline::client {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

// This machine's IPv4 addresses, which are the ones that people can read out to each other.
std::vector<std::string> network_addresses(std::uint16_t port) {
    std::vector<std::string> addresses = platform::own_ipv4_addresses();
    for (std::string& address : addresses) address = to_string(wire::Address{address, port});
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
