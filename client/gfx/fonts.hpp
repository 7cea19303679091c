#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <vector>

#include "client/platform/system_fonts.hpp"

struct FT_FaceRec_;  // NOLINT(readability-identifier-naming): FreeType names it
struct FT_LibraryRec_;
struct hb_font_t;

namespace leyline::gfx {

// Also the numbers of their faces.
enum class Font { Body, Heading, Number };

enum class FaceId : std::uint16_t {};

// The game's three fonts, and those of the system that it has needed for other letters.
class Fonts {
public:
    // Throws std::runtime_error if one of the game's own cannot be read.
    explicit Fonts(const std::filesystem::path& font_folder);

    // The font itself if it has the letter or nothing does.
    [[nodiscard]] FaceId face_for(Font font, char32_t letter, platform::LetterForm form);

    [[nodiscard]] bool has(FaceId face, char32_t letter) const;
    [[nodiscard]] bool own_fonts_have(char32_t letter) const;
    [[nodiscard]] static bool is_own(FaceId face) { return face <= static_cast<FaceId>(Font::Number); }

    [[nodiscard]] FT_LibraryRec_* freetype() const { return freetype_.get(); }
    [[nodiscard]] FT_FaceRec_* outlines(FaceId face) const { return at(face).outlines; }

    // Its lengths are in units of which kShaperEm make an em.
    [[nodiscard]] hb_font_t* shaper(FaceId face);
    static constexpr int kShaperEm = 1 << 16;

private:
    struct Face {
        platform::FontFile file;
        FT_FaceRec_* outlines = nullptr;  // null if it cannot be read; FreeType frees it
        std::shared_ptr<hb_font_t> shaper;
    };

    [[nodiscard]] const Face& at(FaceId face) const { return faces_[static_cast<std::size_t>(face)]; }
    FaceId open(const platform::FontFile& file);
    [[nodiscard]] FaceId borrow_for(char32_t letter, platform::LetterForm form);

    std::shared_ptr<FT_LibraryRec_> freetype_;
    std::vector<Face> faces_;
    std::map<platform::FontFile, FaceId> opened_;
    std::map<std::pair<char32_t, platform::LetterForm>, FaceId> borrowed_;
};

}  // namespace leyline::gfx
