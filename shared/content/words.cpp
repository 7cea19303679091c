#include "shared/content/words.hpp"

#include <fmt/format.h>
#include <unicode/messagepattern.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "shared/content/content_json.hpp"
#include "shared/content/pack_limits.hpp"
#include "shared/core/text.hpp"

namespace leyline {
namespace {

// ICU would also take a number skeleton, and spend hours on one such as "::scale/1E900000000".
bool has_only_plain_styles(const icu::MessagePattern& pattern) {
    constexpr std::size_t kLongestStyle = 12;
    for (int i = 0; i < pattern.countParts(); ++i) {
        if (pattern.getPartType(i) != UMSGPAT_PART_TYPE_ARG_STYLE) continue;
        std::string style;
        pattern.getSubstring(pattern.getPart(i)).trim().toUTF8String(style);
        const bool is_digits = style.size() <= kLongestStyle && style.find_first_not_of("0#.,") == std::string::npos;
        if (!is_digits && style != "percent" && style != "integer") return false;
    }
    return true;
}

void check_message(const std::string& key, const std::string& text) {
    if (text.size() > pack_limits::kWordBytes) {
        throw ContentError{key, fmt::format("is longer than {} bytes", pack_limits::kWordBytes)};
    }
    const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\n'; };
    if (std::ranges::any_of(text, is_control)) throw ContentError{key, "has a control character"};
    if (text.find('{') == std::string::npos) return;
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessagePattern pattern{icu::UnicodeString::fromUTF8(text), nullptr, status};
    if (U_FAILURE(status))
        throw ContentError{key, "is not an ICU message: check its braces, or write a plain one as '{'"};
    if (!has_only_plain_styles(pattern)) {
        throw ContentError{key, "may style a number only as percent, as integer or by digits such as 0.0"};
    }
}

void add_words(const nlohmann::json& value, const std::string& key, WordTable& words) {
    if (key.size() > pack_limits::kNameBytes) {
        throw ContentError{printable(key, 60), fmt::format("is a key longer than {} bytes", pack_limits::kNameBytes)};
    }
    if (value.is_object()) {
        for (const auto& item : value.items()) add_words(item.value(), field_path(key, item.key()), words);
        return;
    }
    expect_json(value.is_string() && !key.empty(), value, key, key.empty() ? "an object" : "a string or an object");
    const auto& text = value.get_ref<const std::string&>();
    check_message(key, text);
    if (!words.emplace(key, text).second) throw ContentError{key, "is defined twice"};
}

}  // namespace

void read_words(const ContentFile& file, WordTable& words) {
    read_json(file, [&words](const nlohmann::json& json) { add_words(json, "", words); });
}

bool is_language_code(std::string_view code) {
    constexpr std::string_view kLower = "abcdefghijklmnopqrstuvwxyz";
    const std::size_t letters = std::min(code.find_first_not_of(kLower), code.size());
    const std::string rest = ascii_lower(code.substr(letters));
    const bool has_variant = rest.size() >= 3 && rest.size() <= 16 && (rest[0] == '-' || rest[0] == '_') &&
                             rest.find_first_not_of(fmt::format("{}0123456789-_", kLower)) == std::string::npos;
    return (letters == 2 || letters == 3) && (rest.empty() || has_variant);
}

}  // namespace leyline
