#pragma once

#include <functional>
#include <memory>
#include <string>

#include "client/net/endpoint.hpp"
#include "client/net/network.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::client {

// Why the client itself gave up on a server.
[[nodiscard]] v1::Rejection local_failure(std::string name, std::string detail);

// Frames to and from one server, over TLS 1.3.
class Connection {
public:
    struct Handlers {
        std::function<void(std::string_view)> on_frame;
        std::function<void(v1::Rejection)> on_failure;
    };

    [[nodiscard]] static std::shared_ptr<Connection> open(Network& network, Endpoint endpoint, Handlers handlers);

    virtual ~Connection() = default;

    // Nothing leaves before the certificate has been accepted.
    virtual void send(std::string bytes) = 0;

    // No handler is called after this.
    virtual void close() = 0;

    // The added lag is in game time, so it shrinks when the server's clock runs fast.
    virtual void set_clock_rate(double rate) = 0;

    // As they came off the socket, TLS included.
    [[nodiscard]] virtual std::uint64_t bytes_received() const = 0;
};

}  // namespace leyline::client
