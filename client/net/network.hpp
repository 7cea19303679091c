#pragma once

#include <chrono>
#include <memory>

namespace leyline::client {

// Moves the bytes of any number of sessions, on the caller's thread. It must outlive them.
class Network {
public:
    Network();
    ~Network();

    // Does what is ready, without waiting.
    void poll();

    // Waits at most this long for something to do, then does all that is ready.
    void run_for(std::chrono::milliseconds longest);

    struct Io;
    [[nodiscard]] Io& io() { return *io_; }

private:
    std::unique_ptr<Io> io_;
};

}  // namespace leyline::client
