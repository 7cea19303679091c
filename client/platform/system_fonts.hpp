#pragma once

#include <compare>
#include <filesystem>
#include <vector>

namespace leyline::platform {

struct FontFile {
    std::filesystem::path path;
    int index = 0;  // in a collection

    auto operator<=>(const FontFile&) const = default;
};

enum class LetterForm { Text, Emoji };

// The installed fonts that may have this letter, the most fitting first.
[[nodiscard]] std::vector<FontFile> system_fonts_for(char32_t letter, LetterForm form);

}  // namespace leyline::platform
