#include "shared/discovery/multicast_socket.hpp"

#include <algorithm>
#include <array>
#include <boost/asio/ip/multicast.hpp>
#include <boost/asio/ip/unicast.hpp>
#include <utility>

#include "shared/platform/network.hpp"

namespace leyline::discovery {
namespace {

namespace ip = boost::asio::ip;

constexpr std::chrono::seconds kInterfacesKept{10};
constexpr int kMostPacketsAtOnce = 32;
constexpr int kHops = 255;  // RFC 6762, section 11

ip::address_v4 multicast_group() { return ip::address_v4{{224, 0, 0, 251}}; }

}  // namespace

MulticastSocket::MulticastSocket(std::string only_address) : only_address_(std::move(only_address)) {
    try {
        socket_.open(ip::udp::v4());
        socket_.set_option(ip::udp::socket::reuse_address{true});
        socket_.set_option(ip::multicast::hops{kHops});
        socket_.set_option(ip::unicast::hops{kHops});
        socket_.non_blocking(true);
        // Bound to the group, it takes nothing that is meant for the system's own responder. Windows forbids that.
        boost::system::error_code forbidden;
        socket_.bind({multicast_group(), kPort}, forbidden);
        if (forbidden) socket_.bind({ip::address_v4::any(), kPort});
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error("cannot use UDP port 5353: " + error.code().message());
    }
}

bool MulticastSocket::follow_interfaces(Time now) {
    if (now < look_again_at_) return false;
    look_again_at_ = now + kInterfacesKept;
    std::vector<Interface> present;
    for (const platform::Ipv4Interface& own : platform::own_ipv4_interfaces()) {
        if (own.prefix_bits > 32 || (!only_address_.empty() && own.address != only_address_)) continue;
        present.emplace_back(ip::make_address_v4(own.address), static_cast<unsigned short>(own.prefix_bits));
        boost::system::error_code joined_before;
        socket_.set_option(ip::multicast::join_group{multicast_group(), present.back().address()}, joined_before);
    }
    return std::exchange(interfaces_, present) != present;
}

std::vector<MulticastSocket::Received> MulticastSocket::receive() {
    std::vector<Received> received;
    std::array<char, dns::kLargestMessageBytes> bytes;
    for (int packets = 0; packets < kMostPacketsAtOnce; ++packets) {
        ip::udp::endpoint sender;
        boost::system::error_code error;
        const std::size_t count = socket_.receive_from(boost::asio::buffer(bytes), sender, 0, error);
        if (error == boost::asio::error::would_block) break;
        if (error) continue;
        const auto by = std::ranges::find_if(interfaces_, [&sender](const Interface& own) {
            return Interface{sender.address().to_v4(), own.prefix_length()}.network() == own.network();
        });
        if (by == interfaces_.end()) continue;
        if (auto message = dns::parse({bytes.data(), count})) received.push_back({std::move(*message), sender, *by});
    }
    return received;
}

void MulticastSocket::send_to_all(const dns::Message& message, const Interface& by) {
    boost::system::error_code gone;
    socket_.set_option(ip::multicast::outbound_interface{by.address()}, gone);
    if (!gone) send_to(message, {multicast_group(), kPort});
}

void MulticastSocket::send_to(const dns::Message& message, const ip::udp::endpoint& receiver) {
    boost::system::error_code lost;
    socket_.send_to(boost::asio::buffer(dns::serialise(message)), receiver, 0, lost);
}

}  // namespace leyline::discovery
