#include "tests/support/sockets.hpp"

#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

#include <system_error>

namespace leyline::test {
namespace {

sockaddr_in loopback_port(int port) {
    return {.sin_family = AF_INET,
            .sin_port = htons(static_cast<std::uint16_t>(port)),
            .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

void demand_success(int result, const char* call) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), call);
}

}  // namespace

Socket::Socket(int descriptor) : descriptor_(descriptor) { demand_success(descriptor, "socket"); }

Socket& Socket::operator=(Socket&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

Socket::~Socket() {
    if (descriptor_ >= 0) close(descriptor_);
}

Socket Socket::listen() {
    Socket made{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    const sockaddr_in any_port = loopback_port(0);
    demand_success(bind(made.descriptor_, reinterpret_cast<const sockaddr*>(&any_port), sizeof any_port), "bind");
    demand_success(::listen(made.descriptor_, SOMAXCONN), "listen");
    return made;
}

Socket Socket::connect(const std::string& address) {
    Socket made{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    const sockaddr_in far = loopback_port(std::stoi(address.substr(address.rfind(':') + 1)));
    demand_success(::connect(made.descriptor_, reinterpret_cast<const sockaddr*>(&far), sizeof far), "connect");
    return made;
}

std::string Socket::address() const {
    sockaddr_in own{};
    socklen_t size = sizeof own;
    demand_success(getsockname(descriptor_, reinterpret_cast<sockaddr*>(&own), &size), "getsockname");
    return "127.0.0.1:" + std::to_string(ntohs(own.sin_port));
}

Socket Socket::accept() const { return Socket{accept4(descriptor_, nullptr, nullptr, SOCK_CLOEXEC)}; }

bool Socket::ready(int milliseconds) const {
    pollfd watched{.fd = descriptor_, .events = POLLIN};
    return poll(&watched, 1, milliseconds) > 0;
}

std::string Socket::receive() const {
    std::string bytes(1 << 16, '\0');
    bytes.resize(std::max<ssize_t>(0, recv(descriptor_, bytes.data(), bytes.size(), 0)));
    return bytes;
}

void Socket::send(std::string_view bytes) const { ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }

}  // namespace leyline::test
