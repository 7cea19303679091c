#include "shared/wire/address.hpp"

#include <gtest/gtest.h>

namespace leyline::wire {
namespace {

TEST(Addresses, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(parse_address("realm.example"), (Address{"realm.example", 7460}));
    EXPECT_EQ(parse_address(" 127.0.0.1:80\n"), (Address{"127.0.0.1", 80}));
    EXPECT_EQ(parse_address("[::1]:0"), (Address{"::1", 0}));
    EXPECT_EQ(parse_address("[::1]"), (Address{"::1", 7460}));
    EXPECT_EQ(parse_address("::1"), (Address{"::1", 7460}));
    EXPECT_EQ(to_string(Address{"::1", 5}), "[::1]:5");
}

TEST(Addresses, NonsenseIsRefused) {
    for (const char* text : {"", " ", ":80", "host:", "host:65536", "host:-1", "host:8o", "[::1", "a b", "tcp://a:1"}) {
        EXPECT_THROW(std::ignore = parse_address(text), std::invalid_argument) << text;
    }
}

}  // namespace
}  // namespace leyline::wire
