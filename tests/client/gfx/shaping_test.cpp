#include "client/gfx/shaping.hpp"

#include <gmock/gmock.h>

#include "client/gfx/text.hpp"
#include "shared/core/text.hpp"
#include "tests/support/paths.hpp"

namespace leyline::gfx {
namespace {

class Shaping : public testing::Test {
protected:
    std::vector<PlacedGlyph> glyphs_of(const std::string& text) {
        return shape_paragraph(fonts, decode_utf8(text), Font::Body, 0).at(0).glyphs;
    }

    // The letters as they stand on screen, from the left.
    static std::string as_seen(const std::string& text, const ShapedLine& line) {
        std::u32string seen;
        for (const PlacedGlyph& glyph : line.glyphs) seen += decode_utf8(text).at(glyph.letter);
        return encode_utf8(seen);
    }
    std::string as_seen(const std::string& text) { return as_seen(text, {glyphs_of(text)}); }

    Fonts fonts{test::asset_folder() / "fonts"};
};

TEST_F(Shaping, HebrewRunsFromRightToLeftAndWrapsFromItsFirstWord) {
    EXPECT_EQ(as_seen("ab אבג 12"), "ab 12 גבא");

    const std::string two_words = "אבג דהו";
    const std::vector<ShapedLine> lines = shape_paragraph(fonts, decode_utf8(two_words), Font::Body, 2);
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(as_seen(two_words, lines[0]), "גבא");
}

TEST_F(Shaping, AnIsolatedNameLeavesTheTextAroundItInPlace) {
    EXPECT_EQ(as_seen(isolated("אבג") + ": 12 " + isolated("דה")), "גבא: 12 הד");
    EXPECT_EQ(isolated("Ярополк"), "Ярополк");
}

TEST_F(Shaping, TheSystemLendsWhatTheGamesFontsLack) {
    for (const char* text : {"السلام عليكم", "你好 こんにちは 안녕 👍🙂", "می\u200cخواهم", "釣り名人"}) {
        for (const PlacedGlyph& placed : glyphs_of(text)) EXPECT_NE(placed.glyph.index, 0U) << text << placed.letter;
    }
}

TEST_F(Shaping, ArabicLettersJoinUnlessTheyAreKeptApart) {
    const unsigned alone = glyphs_of("س").at(0).glyph.index;
    EXPECT_NE(glyphs_of("سم").back().glyph.index, alone);
    EXPECT_EQ(glyphs_of("س\u200cم").back().glyph.index, alone);
}

TEST_F(Shaping, AJoinedEmojiIsOnePicture) { EXPECT_EQ(glyphs_of("🤦\u200d♂\ufe0f").size(), 1U); }

TEST_F(Shaping, TheCaretMovesLeftwardsThroughHebrew) {
    Typesetter typesetter{test::asset_folder() / "fonts"};
    EXPECT_LT(typesetter.caret_x("abc", {}, 1), typesetter.caret_x("abc", {}, 2));
    EXPECT_GT(typesetter.caret_x("אבג", {}, 0), typesetter.caret_x("אבג", {}, 1));
    EXPECT_FLOAT_EQ(typesetter.caret_x("אבג", {}, 3), 0);
}

}  // namespace
}  // namespace leyline::gfx
