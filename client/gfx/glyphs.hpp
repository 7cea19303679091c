#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <deque>
#include <memory>
#include <unordered_map>

#include "client/gfx/geometry.hpp"
#include "client/gfx/shaping.hpp"

struct FT_StrokerRec_;

namespace leyline::gfx {

struct GlyphPicture {
    const sf::Texture* texture = nullptr;  // null for a blank
    Rect texels;
    Vec offset;            // from the pen on the baseline, in pixels
    bool colored = false;  // an emoji, which takes no tint
};

// The fonts' glyphs, rasterised on demand at their size on screen.
//
// SFML's own fonts keep a texture for each size and round every advance to a pixel. Here all sizes share pages, so they
// share draw calls, and a text has the same layout at every scale.
class Glyphs {
public:
    // Glyphs are placed to a quarter of a pixel along the line.
    static constexpr int kPhases = 4;

    explicit Glyphs(const Fonts& fonts);

    [[nodiscard]] const GlyphPicture& picture(GlyphId glyph, int pixel_size, int phase, float outline_pixels);

    // Starts afresh if many sizes have come and gone. No picture may be waiting in a batch.
    void trim();

private:
    GlyphPicture rasterise(GlyphId glyph, int pixel_size, int phase, float outline_pixels);
    GlyphPicture rasterise_colored(GlyphId glyph, int pixel_size);
    GlyphPicture store(const std::vector<sf::Uint8>& pixels, sf::Vector2u size, Vec offset);
    sf::Vector2u allot(sf::Vector2u size);

    const Fonts* fonts_;
    std::shared_ptr<FT_StrokerRec_> stroker_;
    std::unordered_map<std::uint64_t, GlyphPicture> pictures_;
    std::deque<sf::Texture> pages_;
    sf::Vector2u shelf_;
    unsigned shelf_height_ = 0;
};

}  // namespace leyline::gfx
