#include "server/text/unicode.hpp"

#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <stdexcept>

namespace leyline::server {
namespace {

void check_icu(const icu::ErrorCode& status) {
    if (status.isFailure() != 0) throw std::runtime_error(std::string{"ICU has failed: "} + status.errorName());
}

std::string normalised(const icu::Normalizer2* (*form)(UErrorCode&), std::string_view text) {
    icu::ErrorCode status;
    const icu::Normalizer2* normalizer = form(status);
    check_icu(status);
    std::string utf8;
    normalizer->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(utf8);
    check_icu(status);
    return utf8;
}

std::string with_look_alikes_replaced(std::string_view text) {
    icu::ErrorCode status;
    static const icu::LocalUSpoofCheckerPointer checker{uspoof_open(status)};
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString::fromUTF8(text), skeleton, status);
    check_icu(status);
    std::string utf8;
    return skeleton.toUTF8String(utf8);
}

}  // namespace

std::string composed(std::string_view text) { return normalised(icu::Normalizer2::getNFCInstance, text); }
std::string decomposed(std::string_view text) { return normalised(icu::Normalizer2::getNFDInstance, text); }
std::string folded(std::string_view text) { return normalised(icu::Normalizer2::getNFKCCasefoldInstance, text); }

std::string skeleton_of(std::string_view text) {
    // Capitals look alike where their small letters do not, as B and the Cyrillic Ve do, so they are compared as they
    // are shown first. Folding then makes new look-alikes: M becomes m, which passes for rn.
    std::string skeleton = folded(with_look_alikes_replaced(folded(with_look_alikes_replaced(text))));
    // A capital I passes for l, and folds to i, so the three must count as one.
    std::ranges::replace(skeleton, 'i', 'l');
    return skeleton;
}

}  // namespace leyline::server
