#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace leyline::server {

// IPv6, or IPv4 in its mapped form, so that one listener's two kinds of client compare alike.
struct IpAddress {
    std::array<std::uint8_t, 16> bytes{};

    [[nodiscard]] static IpAddress from_bytes(std::string_view four_or_sixteen);
    [[nodiscard]] bool is_v4() const;

    friend auto operator<=>(const IpAddress&, const IpAddress&) = default;
};

struct Subnet {
    IpAddress first;
    IpAddress last;
    std::string text;  // its one spelling

    [[nodiscard]] bool contains(const IpAddress& address) const { return first <= address && address <= last; }
};

// These throw std::invalid_argument with the cause. A subnet is an address with or without "/bits".
[[nodiscard]] IpAddress parse_ip(std::string_view text);
[[nodiscard]] Subnet parse_subnet(std::string_view text);

[[nodiscard]] std::string to_string(const IpAddress& address);
[[nodiscard]] inline std::string to_string(const Subnet& subnet) { return subnet.text; }

// What limits count as one address: an IPv4 address, or the /64 that one IPv6 household has to itself.
[[nodiscard]] IpAddress household_of(const IpAddress& address);

}  // namespace leyline::server
