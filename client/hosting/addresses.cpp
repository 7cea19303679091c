#include "client/hosting/addresses.hpp"

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/udp.hpp>

#include "shared/platform/network.hpp"

namespace leyline::client {
namespace {

namespace ip = boost::asio::ip;

// Connecting a UDP socket only looks up the route, and sends nothing. The far end is an address kept for examples.
std::string address_on_default_route() {
    boost::asio::io_context context{1};
    ip::udp::socket socket{context};
    boost::system::error_code error;
    socket.connect({ip::address_v4{{203, 0, 113, 1}}, 9}, error);
    return error ? "" : socket.local_endpoint(error).address().to_string();
}

}  // namespace

AddressScope scope_of(const std::string& ipv4_address) {
    boost::system::error_code error;
    const ip::address_v4 address = ip::make_address_v4(ipv4_address, error);
    const auto within = [&address](const char* written) {
        const ip::network_v4 network = ip::make_network_v4(written);
        return ip::network_v4{address, network.prefix_length()}.network() == network.network();
    };
    if (error || within("0.0.0.0/8") || within("224.0.0.0/3")) return AddressScope::Nowhere;
    if (address.is_loopback()) return AddressScope::ThisComputer;
    if (within("10.0.0.0/8") || within("172.16.0.0/12") || within("192.168.0.0/16") || within("169.254.0.0/16"))
        return AddressScope::PrivateNetwork;
    // Carrier-grade NAT (RFC 6598) and DS-Lite (RFC 6333).
    if (within("100.64.0.0/10") || within("192.0.0.0/29")) return AddressScope::ProvidersNetwork;
    return AddressScope::Internet;
}

std::vector<std::string> own_addresses() {
    std::vector<std::string> addresses;
    for (const platform::Ipv4Interface& own : platform::own_ipv4_interfaces()) addresses.push_back(own.address);
    const auto first = std::ranges::find(addresses, address_on_default_route());
    if (first != addresses.end()) std::rotate(addresses.begin(), first, first + 1);
    return addresses;
}

}  // namespace leyline::client
