#include "shared/content/colors.hpp"

#include <charconv>

#include "shared/content/checks.hpp"
#include "shared/core/text.hpp"

namespace leyline {

std::optional<std::uint32_t> parse_color(std::string_view text) {
    const bool opaque = text.size() == std::string_view{"#rrggbb"}.size();
    if (!text.starts_with('#') || (!opaque && text.size() != std::string_view{"#rrggbbaa"}.size())) return std::nullopt;
    std::uint32_t value = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, value, 16).ptr != end) return std::nullopt;
    return opaque ? value << 8 | 0xff : value;
}

void check_color(std::string_view text, const std::string& field) {
    require(parse_color(text).has_value(), field,
            fmt::format(R"(must be a colour, "#rrggbb" or "#rrggbbaa", not "{}")", printable(text, 40)));
}

void check_color_if_given(std::string_view text, const std::string& field) {
    if (!text.empty()) check_color(text, field);
}

}  // namespace leyline
