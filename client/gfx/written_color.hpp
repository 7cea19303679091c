#pragma once

#include <string_view>

#include "client/gfx/color.hpp"
#include "shared/content/colors.hpp"

namespace leyline::gfx {

// A colour as a look writes it; `otherwise` if it gives none.
[[nodiscard]] inline Color written_color(std::string_view text, Color otherwise = kWhite) {
    const std::optional<std::uint32_t> rgba = parse_color(text);
    if (!rgba) return otherwise;
    Color color = rgb(*rgba >> 8);
    color.a = static_cast<std::uint8_t>(*rgba);
    return color;
}

}  // namespace leyline::gfx
