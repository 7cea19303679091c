#include "shared/platform/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <openssl/ssl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <array>
#include <bit>
#include <cerrno>
#include <filesystem>

namespace leyline::platform {
namespace {

ImpatientSocket::Transfer transfer_of(ssize_t result) {
    return {static_cast<int>(result), result < 0 && (errno == EAGAIN || errno == EINTR)};
}

}  // namespace

const bool kReusingAnAddressIsSafe = true;

// The usual soft limit of 1024 is only for programs that use select().
void allow_many_sockets() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

bool has_ipv6() { return std::filesystem::exists("/proc/net/if_inet6"); }

bool is_ipv4_address(const std::string& host) {
    in_addr parsed{};
    return inet_aton(host.c_str(), &parsed) != 0;
}

std::vector<Ipv4Interface> own_ipv4_interfaces() {
    std::vector<Ipv4Interface> addresses;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return addresses;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        const bool reachable = (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
        if (!reachable || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        std::array<char, INET_ADDRSTRLEN> host{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, host.data(), host.size());
        const auto* mask = reinterpret_cast<const sockaddr_in*>(each->ifa_netmask);
        const int prefix_bits = mask != nullptr ? std::popcount(mask->sin_addr.s_addr) : 32;
        addresses.push_back({host.data(), static_cast<unsigned>(prefix_bits)});
    }
    freeifaddrs(first);
    return addresses;
}

void trust_system_authorities(SSL_CTX& tls) {
    SSL_CTX_set_default_verify_paths(&tls);
    // The tarball's OpenSSL is Debian's, and looks in a folder that other systems lack.
    std::error_code unreadable;
    if (std::filesystem::exists(X509_get_default_cert_dir(), unreadable)) return;
    for (const char* bundle :
         {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem"}) {
        if (std::filesystem::exists(bundle, unreadable)) SSL_CTX_load_verify_file(&tls, bundle);
    }
}

ImpatientSocket::ImpatientSocket(std::intptr_t handle) : handle_(handle) {}

ImpatientSocket::Transfer ImpatientSocket::send(std::string_view bytes) const {
    return transfer_of(::send(static_cast<int>(handle_), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT));
}

ImpatientSocket::Transfer ImpatientSocket::receive(std::span<char> into) const {
    return transfer_of(recv(static_cast<int>(handle_), into.data(), into.size(), MSG_DONTWAIT));
}

}  // namespace leyline::platform
