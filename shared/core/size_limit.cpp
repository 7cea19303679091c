#include "shared/core/size_limit.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>
#include <stdexcept>

#include "shared/core/text.hpp"

namespace leyline {

std::size_t size_limit(const char* variable, std::size_t usual_bytes) {
    const char* value = std::getenv(variable);
    const std::string_view text = value != nullptr ? value : "";
    if (text.empty()) return usual_bytes;
    std::size_t bytes = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), bytes);
    if (error != std::errc{} || end != text.end()) {
        throw std::runtime_error(
            fmt::format("{} must be a number of bytes, not \"{}\"", variable, printable(text, 40)));
    }
    return bytes;
}

}  // namespace leyline
