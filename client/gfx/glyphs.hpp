#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <deque>
#include <filesystem>
#include <memory>
#include <unordered_map>

#include "client/gfx/geometry.hpp"

namespace leyline::gfx {

enum class Font { Body, Heading, Number };

struct GlyphId {
    Font font = Font::Body;
    unsigned index = 0;  // 0 is the font's mark for a missing letter
};

struct GlyphPicture {
    const sf::Texture* texture = nullptr;  // null for a blank
    Rect texels;
    Vec offset;  // from the pen on the baseline, in pixels
};

// The fonts' glyphs, rasterised on demand at their size on screen.
//
// SFML's own fonts keep a texture for each size and round every advance to a pixel. Here all sizes share pages, so they
// share draw calls, and a text has the same layout at every scale.
class Glyphs {
public:
    // Glyphs are placed to a quarter of a pixel along the line.
    static constexpr int kPhases = 4;

    // Throws std::runtime_error if a font cannot be read.
    explicit Glyphs(const std::filesystem::path& font_folder);
    ~Glyphs();

    // Borrows from another font what this one lacks.
    [[nodiscard]] GlyphId find(Font font, char32_t letter) const;

    // In ems.
    [[nodiscard]] float advance(GlyphId glyph) const;

    [[nodiscard]] const GlyphPicture& picture(GlyphId glyph, int pixel_size, int phase, float outline_pixels);

    // Starts afresh if many sizes have come and gone. No picture may be waiting in a batch.
    void trim();

private:
    struct Library;

    GlyphPicture rasterise(GlyphId glyph, int pixel_size, int phase, float outline_pixels);
    sf::Vector2u allot(sf::Vector2u size);

    std::unique_ptr<Library> library_;
    std::unordered_map<std::uint64_t, GlyphPicture> pictures_;
    std::deque<sf::Texture> pages_;
    sf::Vector2u shelf_;
    unsigned shelf_height_ = 0;
};

}  // namespace leyline::gfx
