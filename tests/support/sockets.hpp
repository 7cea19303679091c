#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace leyline::test {

// A plain, blocking TCP socket on 127.0.0.1. These throw std::system_error.
class Socket {
public:
    [[nodiscard]] static Socket listen();
    [[nodiscard]] static Socket connect(const std::string& address);

    Socket() = default;
    Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    Socket& operator=(Socket&& other) noexcept;
    ~Socket();

    [[nodiscard]] int descriptor() const { return descriptor_; }
    [[nodiscard]] std::string address() const;
    [[nodiscard]] Socket accept() const;

    // Whether accept or receive would return within this long.
    [[nodiscard]] bool ready(int milliseconds = 0) const;

    // Empty once the other side has closed.
    [[nodiscard]] std::string receive() const;
    void send(std::string_view bytes) const;

private:
    explicit Socket(int descriptor);

    int descriptor_ = -1;
};

}  // namespace leyline::test
