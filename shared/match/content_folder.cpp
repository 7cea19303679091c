#include "shared/match/content_folder.hpp"

#include <algorithm>

#include "shared/core/files.hpp"
#include "shared/core/size_limit.hpp"
#include "shared/core/text.hpp"
#include "shared/match/content.hpp"

namespace leyline {
namespace {

constexpr std::size_t kMaxContentFileBytes = 1 << 20;

}  // namespace

std::string_view reason_to_skip(const std::filesystem::path& path) {
    if (path.filename().string().starts_with('.')) return "its name begins with a dot";
    std::error_code left_for_reading;
    const std::filesystem::file_status status = std::filesystem::status(path, left_for_reading);
    if (is_directory(status)) return "subfolders are not searched";
    if (ascii_lower(path.extension().string()) != ".json") return "its name does not end in .json";
    return is_other(status) ? "it is not an ordinary file" : "";
}

std::vector<ContentFile> read_content_files(const std::filesystem::path& folder) {
    std::vector<ContentFile> files;
    if (!std::filesystem::is_directory(folder)) return files;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const std::filesystem::path& path = entry.path();
        if (!reason_to_skip(path).empty()) continue;
        files.push_back(
            {path.string(), read_file(path, size_limit("LEYLINE_MAX_CONTENT_BYTES", kMaxContentFileBytes))});
    }
    std::ranges::sort(files, {}, &ContentFile::name);
    return files;
}

}  // namespace leyline
