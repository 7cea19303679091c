#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/udp.hpp>
#include <string>
#include <vector>

#include "shared/discovery/dns.hpp"
#include "shared/discovery/game.hpp"

namespace leyline::discovery {

// Multicast DNS on this machine's IPv4 networks, beside whatever else uses the port. It never waits, and what cannot be
// sent is lost.
class MulticastSocket {
public:
    static constexpr std::uint16_t kPort = 5353;

    using Interface = boost::asio::ip::network_v4;  // this machine's address, with its network's prefix

    struct Received {
        dns::Message message;
        boost::asio::ip::udp::endpoint sender;
        Interface by;
    };

    // Keeps to that address, if one is given. Throws std::runtime_error with the cause.
    explicit MulticastSocket(std::string only_address = {});

    // Now and then takes up the networks that have come or gone. Returns whether any has.
    bool follow_interfaces(Time now);
    [[nodiscard]] const std::vector<Interface>& interfaces() const { return interfaces_; }

    // A bounded number at a time, and only from senders on those networks.
    [[nodiscard]] std::vector<Received> receive();

    void send_to_all(const dns::Message& message, const Interface& by);
    void send_to(const dns::Message& message, const boost::asio::ip::udp::endpoint& receiver);

private:
    std::string only_address_;
    boost::asio::io_context context_{1};
    boost::asio::ip::udp::socket socket_{context_};
    std::vector<Interface> interfaces_;
    Time look_again_at_;
};

}  // namespace leyline::discovery
