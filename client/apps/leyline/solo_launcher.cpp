#include "client/apps/leyline/solo_launcher.hpp"

#include <utility>

#include "server/ops/embedded_server.hpp"

namespace leyline::client {

SoloLauncher::SoloLauncher(std::filesystem::path data, bool testing, const InstalledPacks& packs)
    : data_(std::move(data)), testing_(testing), packs_(&packs) {}

SoloLauncher::~SoloLauncher() = default;

void SoloLauncher::stop() {
    for_friends_.reset();
    const auto server = std::move(server_);
    if (server && !server->stop()) throw std::runtime_error("the last moves could not be saved in " + data_.string());
}

void SoloLauncher::start(const std::string& first_name) {
    const std::optional<wire::Address> for_friends = for_friends_;
    stop();
    content_ = packs_->content();
    server_ = std::make_unique<server::EmbeddedServer>(
        server::EmbeddedServer::Options{data_, testing_, clock_rate_, first_name}, content_);
    try {
        if (for_friends) listen_for_friends(*for_friends);
    } catch (const std::runtime_error&) {
        return;  // it is shown as closed, and the next invite finds another port
    }
}

SoloAccess SoloLauncher::open(const std::string& first_name) {
    if (!server_ || packs_->content() != content_) start(first_name);
    const auto object_to = [own = server_->certificate_fingerprint()](const ServerCertificate& shown) {
        return std::string{shown.fingerprint == own ? "" : "this is not the game's own server"};
    };
    return {{.address = server_->address(), .object_to = object_to}, server_->owner_token()};
}

void SoloLauncher::listen_for_friends(const wire::Address& address) {
    if (!server_) throw std::runtime_error("the game's own server is not running");
    for_friends_.reset();
    for_friends_ = server_->also_listen_on(address);
}

void SoloLauncher::stop_listening_for_friends() {
    if (std::exchange(for_friends_, std::nullopt)) server_->stop_also_listening();
}

std::optional<std::uint16_t> SoloLauncher::port_for_friends() const {
    return for_friends_ ? std::optional{for_friends_->port} : std::nullopt;
}

}  // namespace leyline::client
