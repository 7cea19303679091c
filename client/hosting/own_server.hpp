#pragma once

#include <cstdint>
#include <optional>

#include "shared/wire/address.hpp"

namespace leyline::client {

// What hosting needs of the player's own server.
class OwnServer {
public:
    virtual ~OwnServer() = default;

    // Besides where the player connects. Throws std::runtime_error with the cause.
    virtual void listen_for_friends(const wire::Address& address) = 0;

    // Those who are connected stay.
    virtual void stop_listening_for_friends() = 0;

    [[nodiscard]] virtual std::optional<std::uint16_t> port_for_friends() const = 0;
};

}  // namespace leyline::client
