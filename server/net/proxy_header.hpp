#pragma once

#include <optional>
#include <string_view>

#include "shared/wire/address.hpp"

namespace leyline::server {

// The PROXY protocol, versions 1 and 2: what a proxy says about the client before it passes on the client's bytes.
struct ProxyHeader {
    // While this is above 0 the header is incomplete, and reading this many more bytes cannot overrun it.
    std::size_t bytes_missing = 0;
    std::optional<wire::Address> client;  // absent when the proxy speaks for itself
};

// Throws std::invalid_argument if `received` cannot be the start of a header.
[[nodiscard]] ProxyHeader parse_proxy_header(std::string_view received);

}  // namespace leyline::server
