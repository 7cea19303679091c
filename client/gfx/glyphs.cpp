#include "client/gfx/glyphs.hpp"

#include <freetype/freetype.h>
#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include <array>
#include <vector>

#include "client/gfx/textures.hpp"

namespace leyline::gfx {
namespace {

constexpr unsigned kGlyphPageSide = 1024;
constexpr std::size_t kMostGlyphPages = 4;
constexpr FT_Pos kUnitsPerPixel = 64;

std::vector<sf::Uint8> as_white_ink(const FT_Bitmap& bitmap) {
    std::vector<sf::Uint8> pixels;
    for (unsigned y = 0; y < bitmap.rows; ++y) {
        for (unsigned x = 0; x < bitmap.width; ++x) pixels.insert(pixels.end(), 4, bitmap.buffer[y * bitmap.pitch + x]);
    }
    return pixels;
}

// Each pixel is the mean of those that it covers. FreeType's are premultiplied already, with blue first.
std::vector<sf::Uint8> resized_colors(const FT_Bitmap& bitmap, sf::Vector2u size) {
    const auto covered = [](unsigned at, unsigned from, unsigned to) {
        return std::pair{at * from / to, std::max(at * from / to + 1, (at + 1) * from / to)};
    };
    std::vector<sf::Uint8> pixels;
    for (unsigned pixel = 0; pixel < size.x * size.y; ++pixel) {
        const auto [left, right] = covered(pixel % size.x, bitmap.width, size.x);
        const auto [top, foot] = covered(pixel / size.x, bitmap.rows, size.y);
        for (const unsigned channel : {2U, 1U, 0U, 3U}) {
            unsigned sum = 0;
            for (unsigned y = top; y < foot; ++y) {
                for (unsigned x = left; x < right; ++x) sum += bitmap.buffer[y * bitmap.pitch + x * 4 + channel];
            }
            pixels.push_back(static_cast<sf::Uint8>(sum / ((foot - top) * (right - left))));
        }
    }
    return pixels;
}

}  // namespace

Glyphs::Glyphs(const Fonts& fonts) : fonts_(&fonts) {
    FT_Stroker made = nullptr;
    if (FT_Stroker_New(fonts.freetype(), &made) != 0) throw std::runtime_error("cannot start FreeType");
    stroker_ = {made, FT_Stroker_Done};
}

const GlyphPicture& Glyphs::picture(GlyphId glyph, int pixel_size, int phase, float outline_pixels) {
    const auto outline_quarters = static_cast<std::uint8_t>(std::lround(outline_pixels * 4));
    std::uint64_t key = glyph.index;
    key = key << 16 | static_cast<std::uint16_t>(pixel_size);
    key = key << 8 | outline_quarters;
    key = key << 16 | static_cast<std::uint16_t>(glyph.face);
    key = key * kPhases + phase;
    if (const auto found = pictures_.find(key); found != pictures_.end()) return found->second;
    return pictures_[key] = rasterise(glyph, pixel_size, phase, static_cast<float>(outline_quarters) / 4);
}

GlyphPicture Glyphs::rasterise(GlyphId glyph, int pixel_size, int phase, float outline_pixels) {
    FT_Face face = fonts_->outlines(glyph.face);
    if (FT_HAS_COLOR(face)) return outline_pixels > 0 ? GlyphPicture{} : rasterise_colored(glyph, pixel_size);
    FT_Glyph shape = nullptr;
    if (FT_Set_Pixel_Sizes(face, 0, pixel_size) != 0 ||
        FT_Load_Glyph(face, glyph.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
        return {};
    }
    FT_Outline_Translate(&face->glyph->outline, phase * kUnitsPerPixel / kPhases, 0);
    if (FT_Get_Glyph(face->glyph, &shape) != 0) return {};
    if (outline_pixels > 0) {
        FT_Stroker_Set(stroker_.get(), std::lround(outline_pixels * kUnitsPerPixel), FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_Stroke(&shape, stroker_.get(), 1);
    }
    const bool drawn = FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0;
    const std::unique_ptr<FT_GlyphRec, decltype(&FT_Done_Glyph)> owner{shape, &FT_Done_Glyph};
    if (!drawn) return {};

    const auto& result = *reinterpret_cast<FT_BitmapGlyph>(shape);
    return store(as_white_ink(result.bitmap), {result.bitmap.width, result.bitmap.rows},
                 Vec{sf::Vector2i{result.left, -result.top}});
}

// A font of pictures has them in one size.
GlyphPicture Glyphs::rasterise_colored(GlyphId glyph, int pixel_size) {
    FT_Face face = fonts_->outlines(glyph.face);
    const FT_Error sizing =
        FT_HAS_FIXED_SIZES(face) ? FT_Select_Size(face, 0) : FT_Set_Pixel_Sizes(face, 0, pixel_size);
    if (sizing != 0 || FT_Load_Glyph(face, glyph.index, FT_LOAD_COLOR | FT_LOAD_RENDER) != 0) return {};
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    const Vec offset{sf::Vector2i{face->glyph->bitmap_left, -face->glyph->bitmap_top}};
    if (bitmap.pixel_mode == FT_PIXEL_MODE_GRAY)
        return store(as_white_ink(bitmap), {bitmap.width, bitmap.rows}, offset);
    if (bitmap.pixel_mode != FT_PIXEL_MODE_BGRA || face->size->metrics.y_ppem == 0) return {};
    const float scale = static_cast<float>(pixel_size) / static_cast<float>(face->size->metrics.y_ppem);
    const sf::Vector2u size{Vec{sf::Vector2u{bitmap.width, bitmap.rows}} * scale};
    GlyphPicture picture =
        store(resized_colors(bitmap, size), size, {std::round(offset.x * scale), std::round(offset.y * scale)});
    picture.colored = true;
    return picture;
}

GlyphPicture Glyphs::store(const std::vector<sf::Uint8>& pixels, sf::Vector2u size, Vec offset) {
    if (std::min(size.x, size.y) == 0 || std::max(size.x, size.y) > kGlyphPageSide) return {};
    const sf::Vector2u place = allot(size);
    pages_.back().update(pixels.data(), size.x, size.y, place.x, place.y);
    return {&pages_.back(), {Vec{place}, Vec{size}}, offset};
}

sf::Vector2u Glyphs::allot(sf::Vector2u size) {
    if (shelf_.x + size.x > kGlyphPageSide) {
        shelf_ = {0, shelf_.y + shelf_height_};
        shelf_height_ = 0;
    }
    if (pages_.empty() || shelf_.y + size.y > kGlyphPageSide) {
        if (!pages_.emplace_back().create(kGlyphPageSide, kGlyphPageSide)) {
            throw std::runtime_error("the graphics driver cannot hold a texture for text");
        }
        store_blue_first(pages_.back());
        shelf_ = {};
        shelf_height_ = 0;
    }
    const sf::Vector2u place = shelf_;
    shelf_.x += size.x;
    shelf_height_ = std::max(shelf_height_, size.y);
    return place;
}

void Glyphs::trim() {
    if (pages_.size() <= kMostGlyphPages) return;
    pictures_.clear();
    pages_.clear();
}

}  // namespace leyline::gfx
