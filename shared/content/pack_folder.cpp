#include <fmt/format.h>

#include "shared/content/content.hpp"
#include "shared/content/pack_entries.hpp"
#include "shared/content/pack_limits.hpp"
#include "shared/core/files.hpp"

namespace leyline {
namespace {

namespace fs = std::filesystem;

struct FolderLister {
    const fs::path& root;
    fs::path real_root = canonical(root);
    std::vector<PackEntry> entries;
    std::size_t seen = 0;

    void search(const fs::path& inner) {
        std::error_code unreadable;
        const fs::directory_iterator found{root / inner, unreadable};
        if (unreadable) throw std::system_error(unreadable, "cannot read " + (root / inner).string());
        for (const fs::directory_entry& entry : found) {
            if (++seen > pack_limits::kEntries) {
                throw ContentError{"", fmt::format("has more than {} files and folders", pack_limits::kEntries),
                                   root.string()};
            }
            const fs::path name = inner / entry.path().filename();
            if (is_searched(entry, inner.empty())) {
                search(name);
            } else {
                add(entry, name);
            }
        }
    }

    // A link further down could lead in a circle. One at the top is how Kubernetes mounts a mode's folder.
    static bool is_searched(const fs::directory_entry& entry, bool at_top) {
        std::error_code dangling;
        return entry.is_directory(dangling) && !entry.path().filename().string().starts_with('.') &&
               entry.path().filename() != "lost+found" && (at_top || !entry.is_symlink());
    }

    void add(const fs::directory_entry& entry, const fs::path& name) {
        std::error_code left_for_reading;
        const fs::file_status status = entry.status(left_for_reading);
        const fs::path real = weakly_canonical(entry.path(), left_for_reading).lexically_relative(real_root);
        entries.push_back({.name = name.generic_string(),
                           .bytes = is_regular_file(status) ? entry.file_size(left_for_reading) : 0,
                           .ordinary = !is_other(status) && !is_directory(status),
                           .linked_from_outside = real.empty() || *real.begin() == "..",
                           .read = [path = entry.path()](std::size_t most) { return read_file(path, most); }});
    }
};

}  // namespace

std::vector<PackEntry> list_folder(const fs::path& folder) {
    FolderLister lister{folder};
    lister.search({});
    return std::move(lister.entries);
}

}  // namespace leyline
