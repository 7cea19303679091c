#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "client/gfx/batch.hpp"
#include "client/gfx/glyphs.hpp"

namespace leyline::gfx {

enum class Align { Left, Centre, Right };

inline constexpr float kLineSpacing = 1.25F;

struct TextStyle {
    Font font = Font::Body;
    float size = 18;
    Color color = kParchment;
    Align align = Align::Left;
    float outline = 0;
    Color outline_color = kInk;
    float wrap = 0;  // the width at which lines break; 0 for none
};

[[nodiscard]] inline TextStyle in_color(TextStyle style, Color color) {
    style.color = color;
    return style;
}

// Broken UTF-8 becomes replacement characters.
[[nodiscard]] std::u32string decode_utf8(std::string_view text);
[[nodiscard]] std::string encode_utf8(std::u32string_view letters);

// Lays out UTF-8 text, and draws it crisply at any scale. Text follows a batch's position and zoom, but stays upright.
class Typesetter {
public:
    explicit Typesetter(const std::filesystem::path& font_folder) : fonts_(font_folder), glyphs_(fonts_) {}
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    // Each line is kLineSpacing times the size high.
    [[nodiscard]] Vec measure(std::string_view text, const TextStyle& style);

    // `at` is the left end, the middle or the right end of the first line, half way up it.
    void draw(Batch& batch, std::string_view text, Vec at, const TextStyle& style);

    // How far from the left end of one line the caret stands, with this many letters before it.
    [[nodiscard]] float caret_x(std::string_view line, const TextStyle& style, std::size_t letters_before);

    // Without borrowing from the system, which may have nothing to lend.
    [[nodiscard]] bool can_draw(char32_t letter) const { return fonts_.own_fonts_have(letter); }

    // Lets go of what has piled up. Call it between frames.
    void trim();

private:
    using Layout = std::vector<ShapedLine>;

    const Layout& layout(std::string_view text, const TextStyle& style);
    void draw_pass(Batch& batch, const Layout& lines, Vec at, const TextStyle& style, float outline, Color color);

    Fonts fonts_;
    Glyphs glyphs_;
    std::unordered_map<std::string, Layout> layouts_;
    std::string key_;
};

}  // namespace leyline::gfx
