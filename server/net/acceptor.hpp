#pragma once

#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>

#include "shared/platform/network.hpp"
#include "shared/wire/address.hpp"

namespace leyline::server {

// Returns the address with the port that was really taken. Throws std::runtime_error with the cause.
inline wire::Address listen_on(boost::asio::ip::tcp::acceptor& acceptor, const wire::Address& address,
                               bool loopback_only) {
    using boost::asio::ip::tcp;
    try {
        tcp::resolver resolver{acceptor.get_executor()};
        const tcp::endpoint wanted =
            *resolver.resolve(address.host, std::to_string(address.port), tcp::resolver::passive).begin();
        if (loopback_only && !wanted.address().is_loopback()) {
            throw std::runtime_error(fmt::format("a testing server listens only on loopback, not on {}", address.host));
        }
        acceptor.open(wanted.protocol());
        acceptor.set_option(tcp::acceptor::reuse_address{platform::kReusingAnAddressIsSafe});
        if (wanted.address().is_v6()) acceptor.set_option(boost::asio::ip::v6_only{false});
        acceptor.bind(wanted);
        acceptor.listen();
        return {wanted.address().to_string(), acceptor.local_endpoint().port()};
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error(fmt::format("cannot listen on {}: {}", to_string(address), error.code().message()));
    }
}

}  // namespace leyline::server
