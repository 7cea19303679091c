#include "server/net/proxy_header.hpp"

#include <charconv>
#include <sstream>
#include <stdexcept>

#include "server/config/subnet.hpp"

namespace leyline::server {
namespace {

constexpr std::string_view kTextSignature = "PROXY ";
constexpr std::size_t kLongestTextHeader = 107;

constexpr std::string_view kBinarySignature{"\r\n\r\n\0\r\nQUIT\n", 12};
constexpr std::size_t kBinaryFixedBytes = 16;
constexpr std::size_t kLongestBinaryBody = 4096;
constexpr char kLocalCommand = 0x20;
constexpr char kProxyCommand = 0x21;
constexpr char kTcpOverIpv4 = 0x11;
constexpr char kTcpOverIpv6 = 0x21;

void require_of_header(bool holds) {
    if (!holds) throw std::invalid_argument("the PROXY header is malformed");
}

std::uint16_t big_endian_at(std::string_view bytes, std::size_t offset) {
    const auto byte = [bytes](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
    return static_cast<std::uint16_t>(byte(offset) << 8 | byte(offset + 1));
}

ProxyHeader parse_text_header(std::string_view received) {
    if (!received.ends_with("\r\n")) {
        require_of_header(received.size() < kLongestTextHeader);
        return {.bytes_missing = received.ends_with('\r') ? 1U : 2U};
    }
    std::istringstream words{std::string{received.substr(kTextSignature.size())}};
    std::string family;
    std::string source;
    std::string destination;
    std::string port;
    words >> family >> source >> destination >> port;
    if (family == "UNKNOWN") return {};
    require_of_header((family == "TCP4" || family == "TCP6") && !port.empty());
    wire::Address client{to_string(parse_ip(source))};
    const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), client.port);
    require_of_header(error == std::errc{} && end == port.data() + port.size());
    return {.client = client};
}

ProxyHeader parse_binary_header(std::string_view received) {
    if (received.size() < kBinaryFixedBytes) return {.bytes_missing = kBinaryFixedBytes - received.size()};
    const char command = received[12];
    const char family = received[13];
    const std::size_t length = big_endian_at(received, 14);
    require_of_header((command == kLocalCommand || command == kProxyCommand) && length <= kLongestBinaryBody);
    const std::string_view body = received.substr(kBinaryFixedBytes);
    if (body.size() < length) return {.bytes_missing = length - body.size()};
    if (command == kLocalCommand || (family != kTcpOverIpv4 && family != kTcpOverIpv6)) return {};

    // Two addresses, then two ports, the client's first.
    const std::size_t address_bytes = family == kTcpOverIpv4 ? 4 : 16;
    require_of_header(length >= 2 * address_bytes + 4);
    const IpAddress source = IpAddress::from_bytes(body.substr(0, address_bytes));
    return {.client = wire::Address{to_string(source), big_endian_at(body, 2 * address_bytes)}};
}

}  // namespace

ProxyHeader parse_proxy_header(std::string_view received) {
    if (received.starts_with(kTextSignature)) return parse_text_header(received);
    if (received.starts_with(kBinarySignature)) return parse_binary_header(received);
    if (kTextSignature.starts_with(received)) return {.bytes_missing = kTextSignature.size() - received.size()};
    if (kBinarySignature.starts_with(received)) return {.bytes_missing = kBinaryFixedBytes - received.size()};
    throw std::invalid_argument("it is among trusted-proxies, and sent no PROXY header");
}

}  // namespace leyline::server
