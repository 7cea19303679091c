#include "client/net/network.hpp"

#include <boost/asio/executor_work_guard.hpp>

#include "client/net/io.hpp"
#include "shared/platform/network.hpp"

namespace leyline::client {

Network::Network() : io_(std::make_unique<Io>()) { platform::trust_system_authorities(*io_->tls.native_handle()); }

Network::~Network() = default;

void Network::poll() { run_for(std::chrono::milliseconds::zero()); }

void Network::run_for(std::chrono::milliseconds longest) {
    boost::asio::io_context& context = io_->context;
    context.restart();
    const auto keep_waiting = make_work_guard(context);
    context.run_one_for(longest);
    // Bounded, so that a fast server cannot keep the caller from ever answering.
    constexpr int kMostHandlers = 4096;
    for (int handled = 0; handled < kMostHandlers && context.poll_one() > 0; ++handled) {
    }
}

}  // namespace leyline::client
