#include "client/gfx/glyphs.hpp"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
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
constexpr std::array kFontFiles{"Vollkorn-Medium.ttf", "Vollkorn-Bold.ttf", "LinLibertine_RB.otf"};
constexpr std::array kDigitNames{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};

std::vector<sf::Uint8> as_white_ink(const FT_Bitmap& bitmap) {
    std::vector<sf::Uint8> pixels;
    for (unsigned y = 0; y < bitmap.rows; ++y) {
        for (unsigned x = 0; x < bitmap.width; ++x) pixels.insert(pixels.end(), 4, bitmap.buffer[y * bitmap.pitch + x]);
    }
    return pixels;
}

}  // namespace

struct Glyphs::Library {
    FT_Library freetype = nullptr;
    FT_Stroker stroker = nullptr;
    std::array<FT_Face, kFontFiles.size()> faces{};
    // Vollkorn's usual digits are old-style, and its 0 looks like an o.
    std::array<std::array<unsigned, kDigitNames.size()>, kFontFiles.size()> lining_digits{};

    ~Library() {
        FT_Stroker_Done(stroker);
        FT_Done_FreeType(freetype);
    }

    [[nodiscard]] FT_Face face(Font font) const { return faces[static_cast<std::size_t>(font)]; }
};

Glyphs::Glyphs(const std::filesystem::path& font_folder) : library_(std::make_unique<Library>()) {
    if (FT_Init_FreeType(&library_->freetype) != 0 || FT_Stroker_New(library_->freetype, &library_->stroker) != 0) {
        throw std::runtime_error("cannot start FreeType");
    }
    for (std::size_t font = 0; font < kFontFiles.size(); ++font) {
        const auto file = font_folder / kFontFiles[font];
        if (FT_New_Face(library_->freetype, file.c_str(), 0, &library_->faces[font]) != 0) {
            throw std::runtime_error(fmt::format("cannot read the font {}", file.string()));
        }
        for (std::size_t digit = 0; digit < kDigitNames.size(); ++digit) {
            const std::string name = fmt::format("{}.lf", kDigitNames[digit]);
            library_->lining_digits[font][digit] = FT_Get_Name_Index(library_->faces[font], name.c_str());
        }
    }
}

Glyphs::~Glyphs() = default;

GlyphId Glyphs::find(Font font, char32_t letter) const {
    if (letter >= '0' && letter <= '9') {
        const unsigned lining = library_->lining_digits[static_cast<std::size_t>(font)][letter - '0'];
        if (lining != 0) return {font, lining};
    }
    for (const Font source : {font, Font::Number, Font::Heading}) {
        if (const unsigned index = FT_Get_Char_Index(library_->face(source), letter)) return {source, index};
    }
    return {font, 0};
}

float Glyphs::advance(GlyphId glyph) const {
    FT_Face face = library_->face(glyph.font);
    FT_Fixed units = 0;
    FT_Get_Advance(face, glyph.index, FT_LOAD_NO_SCALE, &units);
    return static_cast<float>(units) / static_cast<float>(face->units_per_EM);
}

const GlyphPicture& Glyphs::picture(GlyphId glyph, int pixel_size, int phase, float outline_pixels) {
    const auto outline_quarters = static_cast<std::uint8_t>(std::lround(outline_pixels * 4));
    std::uint64_t key = glyph.index;
    key = key << 16 | static_cast<std::uint16_t>(pixel_size);
    key = key << 8 | outline_quarters;
    key = key << 8 | static_cast<std::uint8_t>(static_cast<int>(glyph.font) * kPhases + phase);
    if (const auto found = pictures_.find(key); found != pictures_.end()) return found->second;
    return pictures_[key] = rasterise(glyph, pixel_size, phase, static_cast<float>(outline_quarters) / 4);
}

GlyphPicture Glyphs::rasterise(GlyphId glyph, int pixel_size, int phase, float outline_pixels) {
    FT_Face face = library_->face(glyph.font);
    FT_Glyph shape = nullptr;
    if (FT_Set_Pixel_Sizes(face, 0, pixel_size) != 0 ||
        FT_Load_Glyph(face, glyph.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
        return {};
    }
    FT_Outline_Translate(&face->glyph->outline, phase * kUnitsPerPixel / kPhases, 0);
    if (FT_Get_Glyph(face->glyph, &shape) != 0) return {};
    if (outline_pixels > 0) {
        FT_Stroker_Set(library_->stroker, std::lround(outline_pixels * kUnitsPerPixel), FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_Stroke(&shape, library_->stroker, 1);
    }
    const bool drawn = FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0;
    const std::unique_ptr<FT_GlyphRec, decltype(&FT_Done_Glyph)> owner{shape, &FT_Done_Glyph};
    if (!drawn) return {};

    const auto& result = *reinterpret_cast<FT_BitmapGlyph>(shape);
    const sf::Vector2u size{result.bitmap.width, result.bitmap.rows};
    if (std::min(size.x, size.y) == 0 || std::max(size.x, size.y) > kGlyphPageSide) return {};
    const sf::Vector2u place = allot(size);
    pages_.back().update(as_white_ink(result.bitmap).data(), size.x, size.y, place.x, place.y);
    return {&pages_.back(), {Vec{place}, Vec{size}}, Vec{sf::Vector2i{result.left, -result.top}}};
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
