#include "shared/platform/network.hpp"

#include <fmt/format.h>
#include <openssl/ssl.h>

#include "shared/platform/windows/win32.hpp"
// After windows.h, which they need.
#include <iphlpapi.h>
#include <wincrypt.h>

namespace leyline::platform {
namespace {

ImpatientSocket::Transfer transfer_of(int result) {
    return {result, result < 0 && WSAGetLastError() == WSAEWOULDBLOCK};
}

}  // namespace

const bool kReusingAnAddressIsSafe = false;

// Windows has no such limit.
void allow_many_sockets() {}

bool has_ipv6() {
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
    const bool opened = closesocket(socket(AF_INET6, SOCK_STREAM, 0)) == 0;
    WSACleanup();
    return opened;
}

bool is_ipv4_address(const std::string& host) { return inet_addr(host.c_str()) != INADDR_NONE; }

std::vector<Ipv4Interface> own_ipv4_interfaces() {
    constexpr ULONG kFlags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = 0;
    GetAdaptersAddresses(AF_INET, kFlags, nullptr, nullptr, &size);
    std::vector<IP_ADAPTER_ADDRESSES> room(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    std::vector<Ipv4Interface> addresses;
    if (GetAdaptersAddresses(AF_INET, kFlags, nullptr, room.data(), &size) != NO_ERROR) return addresses;
    for (const IP_ADAPTER_ADDRESSES* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
            const auto& ip = reinterpret_cast<const sockaddr_in*>(each->Address.lpSockaddr)->sin_addr.S_un.S_un_b;
            addresses.push_back(
                {fmt::format("{}.{}.{}.{}", ip.s_b1, ip.s_b2, ip.s_b3, ip.s_b4), each->OnLinkPrefixLength});
        }
    }
    return addresses;
}

void trust_system_authorities(SSL_CTX& tls) {
    HCERTSTORE roots = CertOpenSystemStoreW(0, L"ROOT");
    if (roots == nullptr) return;
    for (const CERT_CONTEXT* root = nullptr; (root = CertEnumCertificatesInStore(roots, root)) != nullptr;) {
        const unsigned char* bytes = root->pbCertEncoded;
        X509* certificate = d2i_X509(nullptr, &bytes, static_cast<long>(root->cbCertEncoded));
        if (certificate != nullptr) X509_STORE_add_cert(SSL_CTX_get_cert_store(&tls), certificate);
        X509_free(certificate);
    }
    CertCloseStore(roots, 0);
}

ImpatientSocket::ImpatientSocket(std::intptr_t handle) : handle_(handle) {
    u_long on = 1;
    ioctlsocket(handle_, FIONBIO, &on);
}

ImpatientSocket::Transfer ImpatientSocket::send(std::string_view bytes) const {
    return transfer_of(::send(handle_, bytes.data(), static_cast<int>(bytes.size()), 0));
}

ImpatientSocket::Transfer ImpatientSocket::receive(std::span<char> into) const {
    return transfer_of(recv(handle_, into.data(), static_cast<int>(into.size()), 0));
}

}  // namespace leyline::platform
