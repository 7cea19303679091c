#include "shared/wire/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "shared/core/text.hpp"
#include "shared/platform/network.hpp"

namespace leyline::wire {

Address parse_address(std::string_view text) {
    const auto bad = [text](std::string_view cause) {
        return std::invalid_argument(fmt::format("\"{}\" is not HOST:PORT: {}", printable(text), cause));
    };
    std::string_view host = text;
    host.remove_prefix(std::min(host.find_first_not_of(" \t"), host.size()));
    host = host.substr(0, host.find_last_not_of(" \t\r\n") + 1);

    Address address;
    const bool bracketed = host.starts_with('[');
    const std::size_t colon = host.rfind(':');
    if (colon != std::string_view::npos && (bracketed ? host[colon - 1] == ']' : colon == host.find(':'))) {
        const std::string_view port = host.substr(colon + 1);
        const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), address.port);
        if (error != std::errc{} || end != port.data() + port.size()) throw bad("a port is a number up to 65535");
        host = host.substr(0, colon);
    }
    if (bracketed) {
        if (!host.ends_with(']')) throw bad("the bracket is not closed");
        host = host.substr(1, host.size() - 2);
    }
    if (host.empty()) throw bad("the host is missing");
    if (std::ranges::any_of(host, [](unsigned char letter) { return letter <= ' ' || letter == '/'; })) {
        throw bad("a host has no spaces or slashes");
    }
    address.host = host;
    return address;
}

std::string to_string(const Address& address) {
    const bool ipv6 = address.host.find(':') != std::string::npos;
    return ipv6 ? fmt::format("[{}]:{}", address.host, address.port) : fmt::format("{}:{}", address.host, address.port);
}

bool is_ip_address(const std::string& host) {
    return host.find(':') != std::string::npos || platform::is_ipv4_address(host);
}

}  // namespace leyline::wire
