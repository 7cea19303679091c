#include "shared/modes/skipped_files.hpp"

#include <algorithm>

#include "shared/match/content_folder.hpp"
#include "shared/modes/registry.hpp"

namespace leyline {
namespace {

namespace fs = std::filesystem;

bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

void skip_all_of(const fs::path& path, std::string_view reason, std::vector<SkippedFile>& skipped) {
    const std::size_t before = skipped.size();
    std::error_code unreadable;
    if (!is_hidden(path) && is_directory(fs::symlink_status(path, unreadable))) {
        for (const auto& entry : fs::directory_iterator{path, unreadable}) skip_all_of(entry.path(), reason, skipped);
    }
    if (skipped.size() == before) skipped.push_back({path, std::string{reason}});
}

}  // namespace

std::vector<SkippedFile> skipped_mod_files(const fs::path& mods) {
    std::vector<SkippedFile> skipped;
    if (mods.empty()) return skipped;
    for (const auto& entry : fs::directory_iterator{mods}) {
        if (find_mode(entry.path().filename().string()) == nullptr || !entry.is_directory()) {
            skip_all_of(entry.path(), "it is not directly in a folder named after a mode", skipped);
            continue;
        }
        for (const auto& file : fs::directory_iterator{entry.path()}) {
            const std::string_view reason = reason_to_skip(file.path());
            if (!reason.empty()) skip_all_of(file.path(), reason, skipped);
        }
    }
    std::ranges::sort(skipped, {}, &SkippedFile::path);
    return skipped;
}

}  // namespace leyline
