#pragma once

#include <filesystem>
#include <string_view>

namespace leyline {

// Why read_content_files passes over this entry of its folder; empty if it reads it.
[[nodiscard]] std::string_view reason_to_skip(const std::filesystem::path& path);

}  // namespace leyline
