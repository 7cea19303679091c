#pragma once

#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <list>

#include "client/net/name_lookup.hpp"

namespace leyline::client {

// Opens a TCP connection as RFC 8305 has it: IPv6 and IPv4 are looked up apart and tried in turn, and no silent address
// or lookup holds up the others for more than a moment. It sets no deadline.
class Connector : public std::enable_shared_from_this<Connector> {
public:
    using Socket = boost::asio::ip::tcp::socket;

    explicit Connector(boost::asio::io_context& context) : context_(&context), delay_(context) {}

    // Calls one of the two, once, from a later turn of the context.
    void start(const wire::Address& address, std::function<void(Socket)> on_connected,
               std::function<void(const std::string& cause)> on_failure);

    // Neither is called after this.
    void cancel();

private:
    using Addresses = std::deque<boost::asio::ip::tcp::endpoint>;

    void take_answer(int family, const NameLookup::Answer& answer);
    void try_next();
    void try_next_after(std::chrono::milliseconds delay);
    void end_attempt(std::list<Socket>::iterator attempt, const boost::system::error_code& error);

    boost::asio::io_context* context_;
    std::function<void(Socket)> on_connected_;  // empty once it is over
    std::function<void(const std::string&)> on_failure_;
    std::list<NameLookup> lookups_;
    std::size_t answers_ = 0;
    Addresses untried_ipv6_;
    Addresses untried_ipv4_;
    bool ipv6_next_ = true;
    std::list<Socket> attempts_;
    boost::asio::steady_timer delay_;
    bool attempt_is_young_ = false;  // the next must wait for it
    std::string cause_;
};

}  // namespace leyline::client
