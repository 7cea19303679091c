#pragma once

#include <filesystem>

#include "client/editor/draft.hpp"

namespace leyline::editor {

// Writes a zip named after the draft, and returns its path. It replaces no file but an earlier zip of the same draft.
// Throws std::runtime_error with the path and the cause.
[[nodiscard]] std::filesystem::path share(const Draft& draft, const std::filesystem::path& folder);

}  // namespace leyline::editor
