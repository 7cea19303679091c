#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace leyline {

// 0xrrggbbaa from "#rrggbbaa", or from "#rrggbb", which is opaque.
[[nodiscard]] std::optional<std::uint32_t> parse_color(std::string_view text);

// These throw ContentError.
void check_color(std::string_view text, const std::string& field);
void check_color_if_given(std::string_view text, const std::string& field);

}  // namespace leyline
