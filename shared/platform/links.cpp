#include "shared/platform/files.hpp"

namespace leyline::platform {

std::filesystem::path link_target(std::filesystem::path path) {
    constexpr int kMostLinks = 40;
    std::error_code not_a_link;
    for (int followed = 0; followed < kMostLinks; ++followed) {
        const std::filesystem::path next = read_symlink(path, not_a_link);
        if (not_a_link) break;
        path = path.parent_path() / next;
    }
    return path;
}

}  // namespace leyline::platform
