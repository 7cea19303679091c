#pragma once

#include "shared/match/content_review.hpp"

// What there is to say about a folder of mods that loads.
namespace leyline {

struct SkippedFile {
    std::filesystem::path path;
    std::string reason;
};

// All that load_all_rules does not read, in the order of their paths. A folder that is hidden, empty, unreadable or
// only a link stands for what is in it. None if `mods` is empty.
[[nodiscard]] std::vector<SkippedFile> skipped_mod_files(const std::filesystem::path& mods);

[[nodiscard]] ContentReview review_mods(const Mode& mode, std::span<const ContentFile> mods);

}  // namespace leyline
