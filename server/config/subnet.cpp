#include "server/config/subnet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <stdexcept>

#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

namespace ip = boost::asio::ip;

IpAddress mapped(const ip::address& address) {
    return {(address.is_v4() ? make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes()};
}

Subnet subnet_of(const ip::network_v4& network) {
    return {mapped(network.network()), mapped(network.broadcast()),
            network.is_host() ? network.address().to_string() : network.canonical().to_string()};
}

Subnet subnet_of(const ip::network_v6& network) {
    constexpr int kMappingBits = 96;
    const ip::address_v6 first = network.network();
    if (first.is_v4_mapped()) {
        return subnet_of(ip::network_v4{make_address_v4(ip::v4_mapped, first),
                                        static_cast<unsigned short>(network.prefix_length() - kMappingBits)});
    }
    return {mapped(first), mapped(*--network.hosts().end()),
            network.is_host() ? first.to_string() : network.canonical().to_string()};
}

}  // namespace

IpAddress IpAddress::from_bytes(std::string_view four_or_sixteen) {
    IpAddress address = mapped(ip::address_v4{});
    std::ranges::copy_backward(four_or_sixteen.substr(0, address.bytes.size()), address.bytes.end());
    return address;
}

bool IpAddress::is_v4() const { return ip::address_v6{bytes}.is_v4_mapped(); }

IpAddress parse_ip(std::string_view text) {
    boost::system::error_code error;
    const ip::address address = ip::make_address(std::string{text}, error);
    if (error) throw std::invalid_argument(fmt::format("\"{}\" is not an IP address", printable(text, 60)));
    return mapped(address);
}

Subnet parse_subnet(std::string_view text) {
    const std::size_t slash = text.find('/');
    const ip::address_v6 address{parse_ip(text.substr(0, slash)).bytes};
    if (slash == std::string_view::npos) return subnet_of(ip::network_v6{address, 128});

    const bool v4 = text.find(':') == std::string_view::npos;
    try {
        return v4 ? subnet_of(ip::make_network_v4(std::string{text}))
                  : subnet_of(ip::make_network_v6(std::string{text}));
    } catch (const std::exception&) {
        throw std::invalid_argument(
            fmt::format("\"{}\" needs 0 to {} after its slash", printable(text, 60), v4 ? 32 : 128));
    }
}

std::string to_string(const IpAddress& address) {
    return subnet_of(ip::network_v6{ip::address_v6{address.bytes}, 128}).text;
}

IpAddress household_of(const IpAddress& address) {
    return address.is_v4() ? address : mapped(ip::network_v6{ip::address_v6{address.bytes}, 64}.network());
}

}  // namespace leyline::server
