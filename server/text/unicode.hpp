#pragma once

#include <string>
#include <string_view>

// The forms in which typed texts are compared. All take and give UTF-8.
namespace leyline::server {

// NFC and NFD: an accent and its letter as one character, or as two.
[[nodiscard]] std::string composed(std::string_view text);
[[nodiscard]] std::string decomposed(std::string_view text);

// Equal for texts that differ only in case, width or composition.
[[nodiscard]] std::string folded(std::string_view text);

// Equal for texts that look alike. Names' skeletons are stored, so a change here needs a migration.
[[nodiscard]] std::string skeleton_of(std::string_view text);

}  // namespace leyline::server
