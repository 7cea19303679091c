#include "client/apps/leyline/solo_launcher.hpp"

#include "server/ops/embedded_server.hpp"

namespace leyline::client {

SoloLauncher::SoloLauncher(std::filesystem::path data, bool testing) : data_(std::move(data)), testing_(testing) {}

SoloLauncher::~SoloLauncher() = default;

SoloAccess SoloLauncher::open() {
    if (!server_) server_ = std::make_unique<server::EmbeddedServer>(data_, testing_);
    const auto object_to = [own = server_->certificate_fingerprint()](const ServerCertificate& shown) {
        return std::string{shown.fingerprint == own ? "" : "this is not the game's own server"};
    };
    return {{.address = server_->address(), .object_to = object_to}, server_->owner_token()};
}

}  // namespace leyline::client
