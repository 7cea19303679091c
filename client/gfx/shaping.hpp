#pragma once

#include <string_view>
#include <vector>

#include "client/gfx/fonts.hpp"

// From letters to glyphs in lines. Lengths are in ems.
namespace leyline::gfx {

struct GlyphId {
    FaceId face{};
    unsigned index = 0;  // 0 is the font's mark for a missing letter
};

struct PlacedGlyph {
    GlyphId glyph;
    float x = 0;
    float rise = 0;
    float advance = 0;
    std::size_t letter = 0;  // the first in its paragraph that it stands for
    bool right_to_left = false;
};

struct ShapedLine {
    std::vector<PlacedGlyph> glyphs;  // from left to right
    float width = 0;
};

// A paragraph runs from left to right, as the game's languages do. Its lines break at spaces, or else anywhere, so as
// to be no wider than `widest`, unless that is 0. There is at least one.
[[nodiscard]] std::vector<ShapedLine> shape_paragraph(Fonts& fonts, std::u32string_view letters, Font font,
                                                      float widest);

}  // namespace leyline::gfx
