#include "client/gfx/shaping.hpp"

#include <hb.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <span>

namespace leyline::gfx {
namespace {

constexpr char32_t kJoiner = 0x200d;
constexpr char32_t kEmojiSelector = 0xfe0f;
constexpr char32_t kFirstRightToLeft = 0x590;
// So that a pile of accents stays off the lines around it.
constexpr float kHighestRise = 0.5F;

// Letters that are shaped together.
struct Run {
    std::size_t begin = 0;
    std::size_t end = 0;
    FaceId face{};
    UBiDiLevel level = 0;
    UScriptCode script = USCRIPT_COMMON;
    std::vector<PlacedGlyph> glyphs;  // each x is from its own pen position
};

std::vector<UBiDiLevel> levels_of(std::u32string_view letters) {
    std::vector<UBiDiLevel> levels(letters.size());
    if (std::ranges::all_of(letters, [](char32_t letter) { return letter < kFirstRightToLeft; })) return levels;
    icu::UnicodeString text;
    for (const char32_t letter : letters) text.append(static_cast<UChar32>(letter));
    const icu::LocalUBiDiPointer order{ubidi_open()};
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(order.getAlias(), text.getBuffer(), text.length(), UBIDI_LTR, nullptr, &status);
    std::int32_t unit = 0;
    for (UBiDiLevel& level : levels) {
        level = ubidi_getLevelAt(order.getAlias(), unit);
        unit = text.moveIndex32(unit, 1);
    }
    return levels;
}

bool has_property(char32_t letter, UProperty property) {
    return u_hasBinaryProperty(static_cast<UChar32>(letter), property) != 0;
}

FaceId face_at(Fonts& fonts, std::u32string_view letters, std::size_t at, Font font, const Run* before) {
    const char32_t letter = letters[at];
    if (has_property(letter, UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
        return before != nullptr ? before->face : static_cast<FaceId>(font);
    const bool attached = has_property(letter, UCHAR_GRAPHEME_EXTEND) || (at > 0 && letters[at - 1] == kJoiner);
    if (before != nullptr && attached && fonts.has(before->face, letter)) return before->face;
    const bool emoji =
        has_property(letter, UCHAR_EMOJI_PRESENTATION) || letters.substr(at + 1).starts_with(kEmojiSelector);
    return fonts.face_for(font, letter, emoji ? platform::LetterForm::Emoji : platform::LetterForm::Text);
}

std::vector<Run> runs_of(Fonts& fonts, std::u32string_view letters, Font font) {
    const std::vector<UBiDiLevel> levels = levels_of(letters);
    std::vector<Run> runs;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const Run* last = runs.empty() ? nullptr : &runs.back();
        const FaceId face = face_at(fonts, letters, at, font, last);
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(static_cast<UChar32>(letters[at]), &status);
        const bool has_script = script > USCRIPT_INHERITED;
        if (last == nullptr || last->face != face || last->level != levels[at] ||
            (has_script && last->script != USCRIPT_COMMON && last->script != script))
            runs.push_back({.begin = at, .face = face, .level = levels[at]});
        if (has_script) runs.back().script = script;
        runs.back().end = at + 1;
    }
    return runs;
}

void shape(Fonts& fonts, std::u32string_view letters, Run& run) {
    // Vollkorn's usual digits are old-style, and its 0 looks like an o. Ligatures would leave the caret no place.
    constexpr std::array kOwnFeatures{hb_feature_t{HB_TAG('l', 'n', 'u', 'm'), 1, 0, ~0U},
                                      hb_feature_t{HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U},
                                      hb_feature_t{HB_TAG('c', 'a', 'l', 't'), 0, 0, ~0U}};
    const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer{hb_buffer_create(), hb_buffer_destroy};
    const bool right_to_left = run.level % 2 == 1;
    hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(letters.data()),
                        static_cast<int>(letters.size()), static_cast<unsigned>(run.begin),
                        static_cast<int>(run.end - run.begin));
    hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_set_direction(buffer.get(), right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), hb_script_from_string(uscript_getShortName(run.script), -1));
    hb_shape(fonts.shaper(run.face), buffer.get(), kOwnFeatures.data(),
             Fonts::is_own(run.face) ? kOwnFeatures.size() : 0);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), &count);
    const auto in_ems = [](hb_position_t length) { return static_cast<float>(length) / Fonts::kShaperEm; };
    run.glyphs.reserve(count);
    for (unsigned i = 0; i < count; ++i) {
        run.glyphs.push_back({.glyph = {run.face, glyphs[i].codepoint},
                              .x = in_ems(places[i].x_offset),
                              .rise = std::clamp(in_ems(places[i].y_offset), -kHighestRise, kHighestRise),
                              .advance = in_ems(places[i].x_advance),
                              .letter = glyphs[i].cluster,
                              .right_to_left = right_to_left});
    }
}

struct Break {
    std::size_t end = 0;
    std::size_t next = 0;  // past the space that the line broke at
};

Break break_after(std::size_t begin, std::u32string_view letters, std::span<const float> advances, float widest) {
    std::size_t last_space = begin;
    float width = 0;
    for (std::size_t at = begin; widest > 0 && at < letters.size(); width += advances[at++]) {
        if (letters[at] == ' ') {
            last_space = at;
        } else if (width > 0 && advances[at] > 0 && width + advances[at] > widest) {
            return last_space > begin ? Break{last_space, last_space + 1} : Break{at, at};
        }
    }
    return {letters.size(), letters.size()};
}

ShapedLine line_of(std::span<const Run> all, std::size_t begin, std::size_t end) {
    const auto first = std::ranges::upper_bound(all, begin, {}, &Run::end);
    const std::span runs{first, std::ranges::lower_bound(first, all.end(), end, {}, &Run::begin)};
    std::vector<UBiDiLevel> levels(runs.size());
    std::ranges::transform(runs, levels.begin(), &Run::level);
    std::vector<std::int32_t> from_the_left(runs.size());
    ubidi_reorderVisual(levels.data(), static_cast<std::int32_t>(levels.size()), from_the_left.data());
    ShapedLine line;
    for (const std::int32_t index : from_the_left) {
        for (const PlacedGlyph& glyph : runs[index].glyphs) {
            if (glyph.letter < begin || glyph.letter >= end) continue;
            line.glyphs.emplace_back(glyph).x += line.width;
            line.width += glyph.advance;
        }
    }
    return line;
}

}  // namespace

std::vector<ShapedLine> shape_paragraph(Fonts& fonts, std::u32string_view letters, Font font, float widest) {
    std::vector<Run> runs = runs_of(fonts, letters, font);
    std::vector<float> advances(letters.size());
    for (Run& run : runs) {
        shape(fonts, letters, run);
        for (const PlacedGlyph& glyph : run.glyphs) advances[glyph.letter] += glyph.advance;
    }
    std::vector<ShapedLine> lines;
    for (std::size_t begin = 0; lines.empty() || begin < letters.size();) {
        const Break at = break_after(begin, letters, advances, widest);
        lines.push_back(line_of(runs, begin, at.end));
        begin = at.next;
    }
    return lines;
}

}  // namespace leyline::gfx
