#pragma once

#include <list>
#include <mutex>
#include <thread>

#include "tests/support/sockets.hpp"

namespace leyline::test {

// A network between clients and a server, which can fail as a real one does.
class Relay {
public:
    explicit Relay(std::string server) : server_(std::move(server)) {}

    [[nodiscard]] std::string address() const { return door_.address(); }

    // The present connections carry nothing more, and neither end is told.
    void go_dead();

    // The server at last hears that the dead connections are over.
    void close_dead();

private:
    struct Line {
        Socket client;
        Socket server;
    };

    void carry();

    std::string server_;
    Socket door_ = Socket::listen();
    std::mutex mutex_;
    std::list<Line> live_;
    std::list<Line> dead_;
    std::jthread thread_{[this](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds{2})) carry();
    }};
};

}  // namespace leyline::test
