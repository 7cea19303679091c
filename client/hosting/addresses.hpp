#pragma once

#include <string>
#include <vector>

namespace leyline::client {

// From where an IPv4 address can be reached.
enum class AddressScope { Nowhere, ThisComputer, PrivateNetwork, ProvidersNetwork, Internet };

[[nodiscard]] AddressScope scope_of(const std::string& ipv4_address);

// This computer's IPv4 addresses, without loopback. The one by which it would reach the internet comes first.
[[nodiscard]] std::vector<std::string> own_addresses();

}  // namespace leyline::client
