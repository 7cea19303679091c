#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ssl/context.hpp>

#include "client/net/network.hpp"

namespace leyline::client {

// Kept out of network.hpp, so that only this folder compiles Asio.
struct Network::Io {
    boost::asio::ssl::context tls{boost::asio::ssl::context::tlsv13_client};
    boost::asio::io_context context{1};
};

}  // namespace leyline::client
