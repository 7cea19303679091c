#include "server/accounts/names.hpp"

#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

constexpr int kMostMarksInARow = 2;

std::string utf8_of(const icu::UnicodeString& text) {
    std::string utf8;
    return text.toUTF8String(utf8);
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
        if ((!visible && code != ' ') || marks > kMostMarksInARow) {
            return reject(v1::Rejection::INVALID_NAME, fmt::format("a name cannot have U+{:04X} there", code));
        }
    }
    return std::nullopt;
}

}  // namespace

OrRejection<Name> parse_name(std::string_view typed, int longest) {
    if (!is_utf8(typed)) return reject(v1::Rejection::INVALID_NAME, "a name must be UTF-8");
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* compose = icu::Normalizer2::getNFCInstance(status);
    const icu::Normalizer2* fold = icu::Normalizer2::getNFKCCasefoldInstance(status);
    const icu::LocalUSpoofCheckerPointer look_alikes{uspoof_open(&status)};
    if (U_FAILURE(status) != 0) throw std::runtime_error(std::string{"ICU cannot start: "} + u_errorName(status));

    icu::UnicodeString name = compose->normalize(icu::UnicodeString::fromUTF8(typed), status);
    name.trim();
    while (name.indexOf("  ") >= 0) name.findAndReplace("  ", " ");
    if (name.length() == 0 || name.countChar32() > longest) {
        return reject(v1::Rejection::INVALID_NAME, fmt::format("a name has 1 to {} characters", longest));
    }
    if (Verdict rejection = check_characters(name)) return *rejection;

    // A capital I passes for l, and folds to i, so the three must count as one.
    const icu::UnicodeString key = fold->normalize(name, status);
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(look_alikes.getAlias(), 0, key, skeleton, &status);
    skeleton.foldCase().findAndReplace("i", "l");
    return Name{utf8_of(name), utf8_of(key), utf8_of(skeleton)};
}

}  // namespace leyline::server
