#include "shared/core/text.hpp"

#include <gtest/gtest.h>

namespace leyline {
namespace {

TEST(Printable, KeepsLettersOfAnyScript) { EXPECT_EQ(printable("Ёжик Щука"), "Ёжик Щука"); }

TEST(Printable, EscapesWhatWouldSteerATerminalOrForgeALogLine) {
    EXPECT_EQ(printable("a\n\x1b[2J\u200fb\xff"), "a\\u000a\\u001b[2J\\u200fb\\xff");
}

TEST(Printable, CutsLongTextBetweenCharacters) { EXPECT_EQ(printable("ЩЩЩ", 3), "ЩЩ..."); }

TEST(ToUtf8, ReadsWhatNotepadSaves) {
    EXPECT_EQ(to_utf8("\xEF\xBB\xBFЩ"), "Щ");
    EXPECT_EQ(to_utf8({"\xFF\xFE{\0\x29\x04", 6}), "{Щ");
    EXPECT_EQ(to_utf8({"\xFE\xFF\0{\x04\x29", 6}), "{Щ");
}

}  // namespace
}  // namespace leyline
