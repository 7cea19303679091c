#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "server/accounts/address_quota.hpp"
#include "server/net/admission.hpp"
#include "server/net/proxy_header.hpp"

namespace leyline::server {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;

TEST(Subnets, HoldExactlyTheirAddresses) {
    const Subnet office = parse_subnet("192.0.2.77/25");
    EXPECT_EQ(to_string(office), "192.0.2.0/25");
    EXPECT_TRUE(office.contains(parse_ip("192.0.2.127")));
    EXPECT_TRUE(office.contains(parse_ip("::ffff:192.0.2.1")));
    EXPECT_FALSE(office.contains(parse_ip("192.0.2.128")));
    EXPECT_FALSE(parse_subnet("0.0.0.0/0").contains(parse_ip("2001:db8::1")));
    EXPECT_TRUE(parse_subnet("2001:db8::/32").contains(parse_ip("2001:db8:ffff::1")));
    EXPECT_FALSE(parse_subnet("2001:db8::/32").contains(parse_ip("2001:db9::")));
    EXPECT_TRUE(parse_subnet("::/0").contains(parse_ip("ffff::1")));
    EXPECT_EQ(to_string(parse_subnet("::ffff:192.0.2.9/120")), "192.0.2.0/24");
    EXPECT_EQ(to_string(parse_subnet("192.0.2.9/32")), "192.0.2.9");
    EXPECT_EQ(to_string(parse_ip("fe80::1%lo")), "fe80::1");
    for (const char* bad : {"", "example.org", "192.0.2.0/33", "192.0.2.0/", "192.0.2.0/-1", "::/129", "192.0.2"}) {
        EXPECT_THROW(std::ignore = parse_subnet(bad), std::invalid_argument) << bad;
    }
}

TEST(AddressQuota, GivesTurnsBackOverItsWindowAndForgets) {
    AddressQuota quota{60s};
    const auto start = AddressQuota::Clock::now();
    const IpAddress home = parse_ip("2001:db8::1");
    for (int turn = 0; turn < 3; ++turn) {
        EXPECT_TRUE(quota.allows(home, 3, start));
        quota.charge(home, 3, start);
    }
    EXPECT_FALSE(quota.allows(home, 3, start + 19s));
    EXPECT_FALSE(quota.allows(parse_ip("2001:db8::2"), 3, start)) << "one /64 is one address";
    EXPECT_TRUE(quota.allows(parse_ip("2001:db8:0:1::1"), 3, start));
    EXPECT_TRUE(quota.allows(home, 3, start + 20s));

    quota.charge(parse_ip("192.0.2.1"), 3, start + 5min);
    EXPECT_EQ(quota.addresses(), 1U);
}

TEST(Admission, ExplainsOnlyAFewRefusalsAndFreesPlaces) {
    Admission admission;
    const ServerOptions options{.limits = {.connections_per_address = 2}};
    std::vector<Admission::Ticket> tickets(40);
    for (auto& ticket : tickets) ticket = admission.admit(parse_ip("192.0.2.1"), options);
    EXPECT_FALSE(tickets[1].refusal);
    EXPECT_TRUE(tickets[2].refusal && tickets[2].worth_telling);
    EXPECT_FALSE(tickets.back().worth_telling);
    EXPECT_FALSE(admission.admit(parse_ip("192.0.2.2"), options).refusal);
    tickets.resize(1);
    EXPECT_FALSE(admission.admit(parse_ip("192.0.2.1"), options).refusal);
    EXPECT_EQ(admission.connections(), 1U);
}

// Reads as a connection does, and returns the client and what is left for TLS.
std::string through_proxy(const std::string& stream) {
    std::size_t read = 0;
    ProxyHeader header;
    while ((header = parse_proxy_header(stream.substr(0, read))).bytes_missing > 0) {
        read += header.bytes_missing;
        if (read > stream.size()) return "waiting";
    }
    return (header.client ? to_string(*header.client) : "proxy") + " " + stream.substr(read);
}

std::string binary_header(const std::string& rest) { return "\r\n\r\n\0\r\nQUIT\n"s + rest; }

TEST(ProxyHeader, GivesTheClientAndNeverReadsPastItself) {
    EXPECT_EQ(through_proxy("PROXY TCP4 192.0.2.1 192.0.2.2 5000 7460\r\nTLS"), "192.0.2.1:5000 TLS");
    EXPECT_EQ(through_proxy("PROXY TCP4 192.0.2.10 192.0.2.2 5000 7460\r\nTLS"), "192.0.2.10:5000 TLS");
    EXPECT_EQ(through_proxy("PROXY TCP6 2001:db8::1 ::1 5000 7460\r\nTLS"), "[2001:db8::1]:5000 TLS");
    EXPECT_EQ(through_proxy("PROXY UNKNOWN\r\nTLS"), "proxy TLS");
    EXPECT_EQ(through_proxy(binary_header("\x21\x11\0\x0f\xc0\0\x02\x01\x7f\0\0\x01\x13\x88\x1d\x24\x04\0\0TLS"s)),
              "192.0.2.1:5000 TLS");
    EXPECT_EQ(
        through_proxy(binary_header("\x21\x21\0\x24\x20\x01\x0d\xb8"s + std::string(28, '\0') + "\0\x01\0\0TLS"s)),
        "[2001:db8::]:1 TLS");
    EXPECT_EQ(through_proxy(binary_header("\x20\0\0\0TLS"s)), "proxy TLS");
}

TEST(ProxyHeader, IsRefusedWhenMalformed) {
    for (const std::string& bad :
         {"\x16\x03\x01\x02\x00\x01"s, "PROXY TCP4 nowhere 192.0.2.2 1 2\r\n"s, "PROXY TCP4 192.0.2.1\r\n"s,
          "PROXY TCP4 192.0.2.1 192.0.2.2 70000 1\r\n"s, "PROXY " + std::string(200, 'x'),
          binary_header("\x21\x11\0\x02\0\0"s), binary_header("\x31\x11\0\0"s), binary_header("\x21\x11\xff\xff"s)}) {
        EXPECT_THROW(through_proxy(bad), std::invalid_argument) << testing::PrintToString(bad);
    }
}

TEST(ProxyHeader, AnyBytesAreReadOrRefused) {
    EXPECT_TRUE(rc::check([](const std::string& tail, bool binary) {
        try {
            RC_ASSERT(!through_proxy(binary ? binary_header("\x21\x11\0"s + tail) : "PROXY " + tail).empty());
        } catch (const std::invalid_argument& refusal) {
            RC_ASSERT(*refusal.what() != '\0');
        }
    }));
}

}  // namespace
}  // namespace leyline::server
