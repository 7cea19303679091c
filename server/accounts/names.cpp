#include "server/accounts/names.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "server/text/unicode.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

constexpr int kMostMarksInARow = 2;

// Symbols by their category, which fonts draw as nothing: the empty Braille cell, the half-fill space, the object
// placeholder, two blank hieroglyphs, the Khitan filler and the null notehead.
constexpr std::array kBlankSymbols{0x2800, 0x303f, 0xfffc, 0x13441, 0x13442, 0x16fe4, 0x1d159};

constexpr std::array kStaffNames{"Admin", "Administrator", "Server", "System",  "Moderator", "Operator", "Leyline",
                                 "Админ", "Администратор", "Сервер", "Система", "Модератор", "Оператор"};
constexpr std::array kGuestNames{"Guest", "Гость"};

v1::Rejection cannot_have(UChar32 code) {
    return reject(v1::Rejection::INVALID_NAME, fmt::format("a name cannot have U+{:04X} there", code));
}

// Whether the name is the word and then, at most, a number.
bool passes_for(const Name& name, std::string_view word) {
    const auto matches = [](const std::string& whole, const std::string& stem, std::string_view digits) {
        return whole.starts_with(stem) && whole.find_first_not_of(digits, stem.size()) == std::string::npos;
    };
    if (matches(name.key, folded(word), " 0123456789")) return true;
    // The skeletons of 0 and 1 are letters, which count as digits only in a word of their own.
    const std::string stem = skeleton_of(word);
    return matches(name.skeleton, stem, " 23456789") || matches(name.skeleton, stem + " ", " ol23456789");
}

Verdict check_characters(const icu::UnicodeString& name) {
    constexpr std::uint32_t kVisible = U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK | U_GC_P_MASK | U_GC_S_MASK;
    int marks = kMostMarksInARow;  // so that a name cannot begin with one
    for (std::int32_t i = 0; i < name.length(); i = name.moveIndex32(i, 1)) {
        const UChar32 code = name.char32At(i);
        const std::uint32_t category = U_GET_GC_MASK(code);
        marks = (category & U_GC_M_MASK) != 0 ? marks + 1 : 0;
        const bool visible =
            (category & kVisible) != 0 && u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0;
        if ((!visible && code != ' ') || marks > kMostMarksInARow) return cannot_have(code);
    }
    return std::nullopt;
}

}  // namespace

OrRejection<Name> parse_name(std::string_view typed, int longest) {
    if (!is_utf8(typed)) return reject(v1::Rejection::INVALID_NAME, "a name must be UTF-8");
    icu::UnicodeString name = icu::UnicodeString::fromUTF8(composed(typed));
    name.trim();
    while (name.indexOf("  ") >= 0) name.findAndReplace("  ", " ");
    if (name.length() == 0 || name.countChar32() > longest) {
        return reject(v1::Rejection::INVALID_NAME, fmt::format("a name has 1 to {} characters", longest));
    }
    if (Verdict rejection = check_characters(name)) return *rejection;

    std::string shown;
    name.toUTF8String(shown);
    return Name{shown, folded(shown), skeleton_of(shown)};
}

Verdict check_new_name(const Name& name) {
    const icu::UnicodeString shown = icu::UnicodeString::fromUTF8(name.shown);
    for (const UChar32 blank : kBlankSymbols) {
        if (shown.indexOf(blank) >= 0) return cannot_have(blank);
    }
    if (std::ranges::none_of(kStaffNames, std::bind_front(passes_for, name))) return std::nullopt;
    return reject(v1::Rejection::NAME_TAKEN, "that name is kept for the server and its staff");
}

bool is_guest_name(const Name& name) { return std::ranges::any_of(kGuestNames, std::bind_front(passes_for, name)); }

}  // namespace leyline::server
