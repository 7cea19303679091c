#pragma once

#include <openssl/types.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What Asio has no portable call for.
namespace leyline::platform {

// Whether SO_REUSEADDR only lets a restarted server have its port. On Windows it would let a second one share it.
extern const bool kReusingAnAddressIsSafe;

void allow_many_sockets();
[[nodiscard]] bool has_ipv6();

// In any of the forms that the system takes for one, such as 127.1.
[[nodiscard]] bool is_ipv4_address(const std::string& host);

struct Ipv4Interface {
    std::string address;
    unsigned prefix_bits = 0;  // of the network that it is on

    friend bool operator==(const Ipv4Interface&, const Ipv4Interface&) = default;
};

// This machine's that are up, without loopback.
[[nodiscard]] std::vector<Ipv4Interface> own_ipv4_interfaces();

// Without any, nobody is vouched for.
void trust_system_authorities(SSL_CTX& tls);

// Reads and writes that never wait, on a socket that somebody else owns.
class ImpatientSocket {
public:
    struct Transfer {
        int bytes = 0;  // negative if it failed or would have waited
        bool would_wait = false;
    };

    explicit ImpatientSocket(std::intptr_t handle);

    [[nodiscard]] Transfer send(std::string_view bytes) const;
    [[nodiscard]] Transfer receive(std::span<char> into) const;

private:
    std::intptr_t handle_;
};

}  // namespace leyline::platform
