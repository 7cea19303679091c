#include "client/platform/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

namespace leyline::platform {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

FontSet fonts_like(const char* name) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted{
        FcNameParse(reinterpret_cast<const FcChar8*>(name)), FcPatternDestroy};
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult unused{};
    return {FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &unused), FcFontSetDestroy};
}

}  // namespace

std::vector<FontFile> system_fonts_for(char32_t letter, LetterForm form) {
    static const FontSet for_text = fonts_like("sans-serif:scalable=true");
    static const FontSet for_emoji = fonts_like("emoji:color=true");
    const FontSet& sorted = form == LetterForm::Text ? for_text : for_emoji;
    std::vector<FontFile> found;
    for (FcPattern* font : sorted ? std::span{sorted->fonts, sorted->fonts + sorted->nfont} : std::span<FcPattern*>{}) {
        FcCharSet* letters = nullptr;
        FcChar8* file = nullptr;
        int index = 0;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) == FcResultMatch &&
            FcCharSetHasChar(letters, letter) != 0 && FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch)
            found.push_back({reinterpret_cast<const char*>(file), index});
    }
    return found;
}

}  // namespace leyline::platform
