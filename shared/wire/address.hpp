#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace leyline::wire {

inline constexpr std::uint16_t kDefaultPort = 7460;

struct Address {
    std::string host;
    std::uint16_t port = kDefaultPort;

    friend bool operator==(const Address&, const Address&) = default;
};

// Takes "host", "host:port", "[::1]:port" and "::1". Throws std::invalid_argument with the cause.
[[nodiscard]] Address parse_address(std::string_view text);

[[nodiscard]] std::string to_string(const Address& address);

// Whether a host is an IPv4 or IPv6 address, and not a name.
[[nodiscard]] bool is_ip_address(const std::string& host);

}  // namespace leyline::wire
