#pragma once

#include <filesystem>

namespace leyline::test {

// Whether its owner may use the file or folder, and nobody else.
[[nodiscard]] bool is_private(const std::filesystem::path& path);

void let_everybody_read(const std::filesystem::path& path);

}  // namespace leyline::test
