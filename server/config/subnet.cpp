#include "server/config/subnet.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

constexpr int kAddressBits = 128;
constexpr int kMappingBits = 96;
constexpr std::array<std::uint8_t, kMappingBits / 8> kMapping{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

IpAddress with_host_bits(IpAddress address, int prefix_bits, bool set) {
    for (int bit = prefix_bits; bit < kAddressBits; ++bit) {
        std::uint8_t& byte = address.bytes[bit / 8];
        const int mask = 0x80 >> (bit % 8);
        byte = static_cast<std::uint8_t>(set ? byte | mask : byte & ~mask);
    }
    return address;
}

}  // namespace

IpAddress IpAddress::from_bytes(std::string_view four_or_sixteen) {
    IpAddress address;
    std::ranges::copy(kMapping, address.bytes.begin());
    std::ranges::copy_backward(four_or_sixteen.substr(0, address.bytes.size()), address.bytes.end());
    return address;
}

bool IpAddress::is_v4() const { return std::equal(kMapping.begin(), kMapping.end(), bytes.begin()); }

IpAddress Subnet::last() const { return with_host_bits(first, prefix_bits, true); }

IpAddress parse_ip(std::string_view text) {
    const std::string without_zone{text.substr(0, text.find('%'))};
    std::array<char, 16> raw{};
    if (inet_pton(AF_INET, without_zone.c_str(), raw.data()) == 1) return IpAddress::from_bytes({raw.data(), 4});
    if (inet_pton(AF_INET6, without_zone.c_str(), raw.data()) == 1) return IpAddress::from_bytes({raw.data(), 16});
    throw std::invalid_argument(fmt::format("\"{}\" is not an IP address", printable(text, 60)));
}

Subnet parse_subnet(std::string_view text) {
    const std::size_t slash = text.find('/');
    const IpAddress address = parse_ip(text.substr(0, slash));
    if (slash == std::string_view::npos) return {address};

    const int most = text.find(':') == std::string_view::npos ? kAddressBits - kMappingBits : kAddressBits;
    int bits = -1;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + slash + 1, end, bits).ptr != end || bits < 0 || bits > most) {
        throw std::invalid_argument(fmt::format("\"{}\" needs 0 to {} after its slash", printable(text, 60), most));
    }
    bits += kAddressBits - most;
    return {with_host_bits(address, bits, false), bits};
}

std::string to_string(const IpAddress& address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    const bool v4 = address.is_v4();
    return inet_ntop(v4 ? AF_INET : AF_INET6, &address.bytes[v4 ? kMapping.size() : 0], text.data(), text.size());
}

std::string to_string(const Subnet& subnet) {
    if (subnet.prefix_bits == kAddressBits) return to_string(subnet.first);
    return fmt::format("{}/{}", to_string(subnet.first),
                       subnet.prefix_bits - (subnet.first.is_v4() ? kMappingBits : 0));
}

IpAddress household_of(const IpAddress& address) {
    return address.is_v4() ? address : with_host_bits(address, 64, false);
}

}  // namespace leyline::server
