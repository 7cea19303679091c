#include "shared/content/colors.hpp"

#include <gtest/gtest.h>

namespace leyline {
namespace {

TEST(Looks, AColourHasSixOrEightHexDigits) {
    EXPECT_EQ(parse_color("#12aBc0"), 0x12abc0ffU);
    EXPECT_EQ(parse_color("#12abc080"), 0x12abc080U);
    for (const char* text : {"", "#fff", "12abc0f", "#-12abc", "#12abc0f", "#0x12ab"})
        EXPECT_FALSE(parse_color(text)) << text;
}

}  // namespace
}  // namespace leyline
