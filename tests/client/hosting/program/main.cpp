// hold_router_port PORT LEASE_SECONDS asks the router as the game does, and prints each status until it is stopped.
#include <fmt/format.h>

#include <csignal>
#include <cstdio>

#include "client/hosting/router_port.hpp"

namespace {

volatile std::sig_atomic_t stopped = 0;

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a test's own arguments
    if (argc != 3) return 2;
    std::signal(SIGTERM, [](int /*signal*/) { stopped = 1; });
    leyline::client::RouterPort port{std::chrono::seconds{std::stoi(argv[2])}};
    port.ask_for(static_cast<std::uint16_t>(std::stoi(argv[1])));
    for (std::string last; stopped == 0; std::this_thread::sleep_for(std::chrono::milliseconds{20})) {
        const leyline::client::RouterStatus status = port.status();
        if (status.state == leyline::client::RouterStatus::State::Asking) continue;
        const std::string line =
            fmt::format("{} {} {}\n", static_cast<int>(status.state), to_string(status.outside), status.detail);
        if (line != last) fmt::print("{}", last = line);
        std::fflush(stdout);
    }
    return 0;
}
