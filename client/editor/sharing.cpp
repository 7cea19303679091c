#include "client/editor/sharing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/content/pack.hpp"
#include "shared/core/files.hpp"
#include "shared/modes/registry.hpp"

namespace leyline::editor {
namespace {

// One that any system takes, wherever it is sent.
std::string file_stem(std::string name) {
    constexpr std::string_view kReserved = "/\\:*?\"<>|";
    std::ranges::replace_if(
        name,
        [&](char letter) {
            return static_cast<unsigned char>(letter) < ' ' || kReserved.find(letter) != std::string_view::npos;
        },
        '_');
    name.erase(0, name.find_first_not_of(". "));
    return name.empty() ? "map" : name;
}

bool may_write(const std::filesystem::path& file, const std::string& pack_id) {
    const std::filesystem::file_status status = symlink_status(file);
    if (!is_regular_file(status)) return !exists(status);
    try {
        return read_pack(file, all_mode_ids()).manifest.id == pack_id;
    } catch (const std::runtime_error&) {
        return false;
    }
}

}  // namespace

std::filesystem::path share(const Draft& draft, const std::filesystem::path& folder) {
    const std::string stem = file_stem(draft.manifest().name);
    std::filesystem::path file = folder / (stem + ".zip");
    for (int copy = 2; !may_write(file, draft.manifest().id); ++copy)
        file = folder / fmt::format("{}-{}.zip", stem, copy);
    write_file(file, to_zip(draft.files()));
    return file;
}

}  // namespace leyline::editor
