#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace leyline {

struct SkippedFile {
    std::filesystem::path path;
    std::string reason;
};

// All that load_all_rules does not read, in the order of their paths. A folder that is hidden, empty, unreadable or
// only a link stands for what is in it. None if `mods` is empty.
[[nodiscard]] std::vector<SkippedFile> skipped_mod_files(const std::filesystem::path& mods);

}  // namespace leyline
