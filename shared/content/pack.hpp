#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shared/content/content.hpp"
#include "shared/content/manifest.hpp"
#include "shared/content/pack_layout.hpp"
#include "shared/content/png.hpp"
#include "shared/content/words.hpp"

namespace leyline {

struct PackPicture {
    // In the picture's pixels.
    struct Placement {
        float origin_x = 0;
        float origin_y = 0;
        float scale = 1;  // pixels to a logical pixel
    };

    std::string file;  // among the pack's
    PictureSize size;
    std::optional<Placement> placement;  // if the author gave one
};

struct SkippedFile {
    std::string path;
    std::string reason;
};

// Rules, words and pictures that somebody made. All but the rules has been checked, and those need the stock content.
struct Pack {
    std::filesystem::path origin;  // as errors show it
    Manifest manifest;
    PackFiles files;                              // all that were read
    std::map<std::string, WordTable> words;       // by language
    std::map<std::string, PackPicture> pictures;  // by the sprite's name
    std::vector<SkippedFile> skipped;

    // In the order in which they are merged.
    [[nodiscard]] std::vector<ContentFile> rules_for(std::string_view mode) const;

    // A pack of its words and pictures alone, which is what a server's players need. Empty if it has neither.
    [[nodiscard]] std::string zipped_media() const;

    // What those count for against the limit on all packs together: their bytes, their keys, and a byte for each pixel.
    [[nodiscard]] std::size_t media_bytes() const;
};

using Packs = std::vector<std::shared_ptr<const Pack>>;

// A folder or a .zip file. These throw std::runtime_error with the file, the field and the cause.
[[nodiscard]] Pack read_pack(const std::filesystem::path& path, ModeIds modes);
[[nodiscard]] Pack read_zipped_pack(std::string_view zip, const std::filesystem::path& origin, ModeIds modes);

}  // namespace leyline
