#include "client/gfx/fonts.hpp"

#include <freetype/freetype.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace leyline::gfx {
namespace {

constexpr std::array kFontFiles{"Vollkorn-Medium.ttf", "Vollkorn-Bold.ttf", "LinLibertine_RB.otf"};
constexpr std::array kLenders{static_cast<FaceId>(Font::Number), static_cast<FaceId>(Font::Heading)};

}  // namespace

Fonts::Fonts(const std::filesystem::path& font_folder) {
    FT_Library started = nullptr;
    if (FT_Init_FreeType(&started) != 0) throw std::runtime_error("cannot start FreeType");
    freetype_ = {started, FT_Done_FreeType};
    for (const char* name : kFontFiles) {
        if (outlines(open({font_folder / name})) == nullptr)
            throw std::runtime_error("cannot read the font " + (font_folder / name).string());
    }
}

FaceId Fonts::open(const platform::FontFile& file) {
    const auto [known, is_new] = opened_.try_emplace(file, static_cast<FaceId>(faces_.size()));
    if (!is_new) return known->second;
    Face& face = faces_.emplace_back(Face{file});
    if (FT_New_Face(freetype(), file.path.string().c_str(), file.index, &face.outlines) != 0) face.outlines = nullptr;
    return known->second;
}

bool Fonts::has(FaceId face, char32_t letter) const {
    return outlines(face) != nullptr && FT_Get_Char_Index(outlines(face), letter) != 0;
}

bool Fonts::own_fonts_have(char32_t letter) const {
    return has(FaceId{}, letter) || std::ranges::any_of(kLenders, [&](FaceId face) { return has(face, letter); });
}

// The first face, which is never borrowed, if none has it.
FaceId Fonts::borrow_for(char32_t letter, platform::LetterForm form) {
    const auto [known, is_new] = borrowed_.try_emplace({letter, form});
    if (!is_new) return known->second;
    for (const platform::FontFile& file : platform::system_fonts_for(letter, form)) {
        const FaceId face = open(file);
        if (!has(face, letter)) continue;
        const bool colored = FT_HAS_COLOR(outlines(face));
        if (known->second == FaceId{} && FT_IS_SCALABLE(outlines(face))) known->second = face;
        if (colored || (form == platform::LetterForm::Text && known->second == face)) return known->second = face;
    }
    return known->second;
}

FaceId Fonts::face_for(Font font, char32_t letter, platform::LetterForm form) {
    const auto own = static_cast<FaceId>(font);
    if (form == platform::LetterForm::Text) {
        for (const FaceId face : {own, kLenders[0], kLenders[1]}) {
            if (has(face, letter)) return face;
        }
    }
    const FaceId borrowed = borrow_for(letter, form);
    return borrowed != FaceId{} ? borrowed : own;
}

hb_font_t* Fonts::shaper(FaceId face) {
    Face& wanted = faces_[static_cast<std::size_t>(face)];
    if (wanted.shaper) return wanted.shaper.get();
    const std::shared_ptr<hb_blob_t> bytes{hb_blob_create_from_file(wanted.file.path.string().c_str()),
                                           hb_blob_destroy};
    // The upper half names an instance of a variable font.
    const std::shared_ptr<hb_face_t> tables{hb_face_create(bytes.get(), wanted.file.index & 0xffff), hb_face_destroy};
    wanted.shaper = {hb_font_create(tables.get()), hb_font_destroy};
    hb_font_set_scale(wanted.shaper.get(), kShaperEm, kShaperEm);
    return wanted.shaper.get();
}

}  // namespace leyline::gfx
