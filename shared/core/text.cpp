#include "shared/core/text.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

namespace leyline {
namespace {

// Negative for a broken sequence.
UChar32 next_code_point(std::string_view text, std::size_t& offset) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    UChar32 code = 0;
    U8_NEXT(bytes, offset, text.size(), code);  // NOLINT(bugprone-inc-dec-in-conditions): inside the macro
    return code;
}

}  // namespace

std::string printable(std::string_view text, std::size_t limit) {
    std::string safe;
    for (std::size_t offset = 0; offset < text.size();) {
        if (offset >= limit) return safe + "...";
        const std::size_t start = offset;
        const UChar32 code = next_code_point(text, offset);
        if (code < 0) {
            safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[start]));
        } else if (u_iscntrl(code) != 0) {
            safe += fmt::format("\\u{:04x}", code);
        } else {
            safe += text.substr(start, offset - start);
        }
    }
    return safe;
}

std::string isolated(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        const UCharDirection direction = u_charDirection(next_code_point(text, offset));
        if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC || direction == U_ARABIC_NUMBER) {
            constexpr std::string_view kFirstStrongIsolate = "\xe2\x81\xa8";  // NOLINT(misc-misleading-bidirectional)
            constexpr std::string_view kPopIsolate = "\xe2\x81\xa9";
            return fmt::format("{}{}{}", kFirstStrongIsolate, text, kPopIsolate);
        }
    }
    return std::string{text};
}

bool is_utf8(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        if (next_code_point(text, offset) < 0) return false;
    }
    return true;
}

std::string to_utf8(std::string_view file) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark = 0;
    const auto size = static_cast<std::int32_t>(file.size());
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given
    const char* encoding = ucnv_detectUnicodeSignature(file.data(), size, &mark, &status);
    if (encoding == nullptr) return std::string{file};
    std::string utf8;
    return icu::UnicodeString{file.data() + mark, size - mark, encoding}.toUTF8String(utf8);
}

std::string ascii_lower(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

}  // namespace leyline
