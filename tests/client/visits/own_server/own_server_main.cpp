// A player's own server in a process of its own, so that a test can kill it: own-server DATA HOST:PORT PACK
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cstdio>
#include <span>
#include <thread>

#include "server/ops/server.hpp"

int main(int count, char** values) {
    using namespace leyline;
    const std::span arguments{values, static_cast<std::size_t>(count)};
    if (arguments.size() != 4) return 2;
    spdlog::set_level(spdlog::level::off);
    try {
        server::Server running{{.data = arguments[1],
                                .listen = wire::parse_address(arguments[2]),
                                .content = {arguments[3]},
                                .testing = true,
                                .clock_rate = 30,
                                .invited_only = true}};
        fmt::print("{} {} {}\n", to_string(running.address()), running.certificate_fingerprint(),
                   running.issue_owner_token());
        std::fflush(stdout);
        std::this_thread::sleep_for(std::chrono::minutes{10});
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
