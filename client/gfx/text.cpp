#include "client/gfx/text.hpp"

#include <unicode/utf8.h>

namespace leyline::gfx {
namespace {

constexpr std::size_t kMostLayouts = 4000;
// How far the baseline lies below the middle of a line, in ems: about half the height of a capital.
constexpr float kBaselineDrop = 0.32F;

float share_before_anchor(Align align) { return static_cast<float>(align) / 2; }

}  // namespace

std::u32string decode_utf8(std::string_view text) {
    std::u32string letters;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto size = static_cast<std::int32_t>(text.size());
    for (std::int32_t at = 0; at < size;) {
        UChar32 letter = 0;
        U8_NEXT_OR_FFFD(bytes, at, size, letter);  // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro
        letters += static_cast<char32_t>(letter);
    }
    return letters;
}

std::string encode_utf8(std::u32string_view letters) {
    std::string text(letters.size() * U8_MAX_LENGTH, '\0');
    std::size_t size = 0;
    for (const char32_t letter : letters) U8_APPEND_UNSAFE(text, size, letter);
    text.resize(size);
    return text;
}

const Typesetter::Layout& Typesetter::layout(std::string_view text, const TextStyle& style) {
    // The slack lets a text fit a box that was measured from it.
    const float widest = style.wrap > 0 ? style.wrap / style.size + 0.01F : 0;
    key_.assign(reinterpret_cast<const char*>(&widest), sizeof widest);
    key_ += static_cast<char>(style.font);
    key_ += text;
    const auto [entry, is_new] = layouts_.try_emplace(key_);
    if (is_new) {
        const std::u32string letters = decode_utf8(text);
        for (std::u32string_view rest = letters; !rest.empty();) {
            const std::u32string_view paragraph = rest.substr(0, rest.find('\n'));
            std::ranges::move(shape_paragraph(fonts_, paragraph, style.font, widest),
                              std::back_inserter(entry->second));
            rest.remove_prefix(std::min(rest.size(), paragraph.size() + 1));
        }
    }
    return entry->second;
}

Vec Typesetter::measure(std::string_view text, const TextStyle& style) {
    Vec ems;
    for (const ShapedLine& line : layout(text, style)) ems = {std::max(ems.x, line.width), ems.y + kLineSpacing};
    return ems * style.size;
}

float Typesetter::caret_x(std::string_view line, const TextStyle& style, std::size_t letters_before) {
    const Layout& lines = layout(line, style);
    const bool at_start = letters_before == 0;
    const PlacedGlyph* beside = nullptr;
    for (const PlacedGlyph& glyph : lines.empty() ? std::span<const PlacedGlyph>{} : lines.front().glyphs) {
        const bool before = glyph.letter < std::max<std::size_t>(1, letters_before) && glyph.advance > 0;
        if (before && (beside == nullptr || glyph.letter > beside->letter)) beside = &glyph;
    }
    if (beside == nullptr) return 0;
    return (beside->x + (beside->right_to_left == at_start ? beside->advance : 0)) * style.size;
}

void Typesetter::draw(Batch& batch, std::string_view text, Vec at, const TextStyle& style) {
    const Layout& lines = layout(text, style);
    if (style.outline > 0) {
        const Color outline_color = faded(style.outline_color, static_cast<float>(style.color.a) / 255);
        draw_pass(batch, lines, at, style, style.outline, outline_color);
    }
    draw_pass(batch, lines, at, style, 0, style.color);
}

void Typesetter::draw_pass(Batch& batch, const Layout& lines, Vec at, const TextStyle& style, float outline,
                           Color color) {
    const float scale = batch.pixel_scale();
    const float em = style.size * scale;
    const int pixel_size = std::max(1, static_cast<int>(std::lround(em)));
    Vec pen = batch.transform().transformPoint(at) + Vec{0, kBaselineDrop * em};
    for (const ShapedLine& line : lines) {
        const float start = std::round(pen.x - line.width * em * share_before_anchor(style.align));
        for (const PlacedGlyph& placed : line.glyphs) {
            const float x = start + placed.x * em;
            const int phase = static_cast<int>((x - std::floor(x)) * Glyphs::kPhases) % Glyphs::kPhases;
            const GlyphPicture& picture = glyphs_.picture(placed.glyph, pixel_size, phase, outline * scale);
            if (picture.texture == nullptr) continue;
            const Rect pixels{Vec{std::floor(x), std::round(pen.y - placed.rise * em)} + picture.offset,
                              {picture.texels.width, picture.texels.height}};
            batch.blit(*picture.texture, picture.texels, pixels, picture.colored ? Color{.a = color.a} : color);
        }
        pen.y += kLineSpacing * em;
    }
}

void Typesetter::trim() {
    glyphs_.trim();
    if (layouts_.size() > kMostLayouts) layouts_.clear();
}

}  // namespace leyline::gfx
