#include "server/ops/embedded_server.hpp"

#include "server/ops/server.hpp"

namespace leyline::server {
namespace {

ServerOptions server_options_for(const EmbeddedServer::Options& embedded) {
    ServerOptions options{.data = embedded.data,
                          .listen = {"127.0.0.1", 0},
                          .ranks_any_content = false,
                          .testing = embedded.testing,
                          .invited_only = true,
                          .kept = Retention::none()};
    options.clock_rate = embedded.clock_rate;
    return options;
}

}  // namespace

EmbeddedServer::EmbeddedServer(const Options& options, std::shared_ptr<const GameContent> content)
    : server_(std::make_unique<Server>(server_options_for(options), std::move(content))),
      owner_token_(server_->issue_owner_token(options.first_name)) {}

EmbeddedServer::~EmbeddedServer() = default;

bool EmbeddedServer::stop() { return server_->stop(); }

wire::Address EmbeddedServer::address() const { return server_->address(); }
std::string EmbeddedServer::certificate_fingerprint() const { return server_->certificate_fingerprint(); }

wire::Address EmbeddedServer::also_listen_on(const wire::Address& address) { return server_->also_listen_on(address); }
void EmbeddedServer::stop_also_listening() { server_->stop_also_listening(); }

}  // namespace leyline::server
