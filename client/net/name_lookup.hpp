#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <functional>
#include <memory>
#include <vector>

#include "shared/wire/address.hpp"

namespace leyline::client {

// Asks for a host's addresses of one family. getaddrinfo cannot be interrupted, and Asio's resolver runs all lookups on
// one thread that it joins at the end; so each of these has a thread of its own, which nobody waits for.
class NameLookup {
public:
    struct Answer {
        std::vector<boost::asio::ip::tcp::endpoint> addresses;
        std::string failure;  // why there are none
    };

    // The answer is posted to `context`, unless this is destroyed first.
    NameLookup(boost::asio::io_context& context, const wire::Address& address, int family,
               std::function<void(const Answer&)> on_answer);
    ~NameLookup();
    NameLookup(const NameLookup&) = delete;
    NameLookup& operator=(const NameLookup&) = delete;

private:
    struct Recipient;

    std::shared_ptr<Recipient> recipient_;
};

}  // namespace leyline::client
