#pragma once

#include <string>
#include <string_view>

namespace leyline {

// Makes somebody else's text safe for a log or a terminal: control and direction characters and broken UTF-8 become
// escapes, and anything past `limit` bytes becomes "...".
[[nodiscard]] std::string printable(std::string_view text, std::size_t limit = 300);

// Somebody else's text, made unable to reorder what stands around it on screen. It changes only if it has letters that
// run from right to left.
[[nodiscard]] std::string isolated(std::string_view text);

[[nodiscard]] bool is_utf8(std::string_view text);

// Turns a file as an editor saved it (UTF-8 with or without a byte order mark, or UTF-16 with one) into plain UTF-8.
[[nodiscard]] std::string to_utf8(std::string_view file);

[[nodiscard]] std::string ascii_lower(std::string_view text);

}  // namespace leyline
