#include "server/ops/embedded_server.hpp"

#include "server/ops/server.hpp"

namespace leyline::server {

EmbeddedServer::EmbeddedServer(const std::filesystem::path& data, bool testing,
                               std::shared_ptr<const GameContent> content, const wire::Address& listen)
    : server_(std::make_unique<Server>(ServerOptions{.data = data,
                                                     .listen = listen,
                                                     .ranks_any_content = false,
                                                     .testing = testing,
                                                     .invited_only = true,
                                                     .kept = Retention::none()},
                                       std::move(content))),
      owner_token_(server_->issue_owner_token()) {}

EmbeddedServer::~EmbeddedServer() = default;

bool EmbeddedServer::stop() { return server_->stop(); }

wire::Address EmbeddedServer::address() const { return server_->address(); }
std::string EmbeddedServer::certificate_fingerprint() const { return server_->certificate_fingerprint(); }

wire::Address EmbeddedServer::also_listen_on(const wire::Address& address) { return server_->also_listen_on(address); }
void EmbeddedServer::stop_also_listening() { server_->stop_also_listening(); }

}  // namespace leyline::server
