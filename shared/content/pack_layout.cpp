#include "shared/content/pack_layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "shared/content/content.hpp"
#include "shared/core/text.hpp"

namespace leyline {
namespace {

std::string_view top_folder(std::string_view name) { return name.substr(0, name.find('/')); }

bool is_hidden(std::string_view name) {
    return name.starts_with('.') || name.find("/.") != std::string_view::npos || top_folder(name) == "__MACOSX";
}

bool leads_outside(std::string_view name) {
    const bool has_drive = name.size() > 2 && name.substr(1, 2) == ":/";
    return name.starts_with('/') || has_drive || fmt::format("/{}/", name).find("/../") != std::string::npos;
}

bool is_in_known_folder(std::string_view name, ModeIds modes) {
    return name.starts_with(kArtFolder) || name.starts_with(kWordsFolder) ||
           std::ranges::count(modes, top_folder(name)) > 0;
}

std::string_view reason_to_skip_name(std::string_view name, ModeIds modes) {
    const auto depth = std::ranges::count(name, '/');
    if (name == kManifestFile || name == kPlacementsFile) return "";
    if (name.starts_with(kArtFolder)) return has_extension(name, ".png") ? "" : "its name does not end in .png";
    if (depth > 0 && is_in_known_folder(name, modes)) {
        if (depth > 1) return "subfolders are not searched";
        return has_extension(name, ".json") ? "" : "its name does not end in .json";
    }
    // Passed over, it would nearly always be rules in the wrong place.
    if (depth <= 1 && name.ends_with(".json")) {
        throw ContentError{"",
                           fmt::format("content belongs in a folder named after its mode: {}", fmt::join(modes, ", "))};
    }
    return "it is not directly in a folder named after a mode";
}

void drop_one_folder(std::vector<PackEntry>& entries, ModeIds modes) {
    std::set<std::string> tops;
    for (const PackEntry& entry : entries) {
        if (entry.name.starts_with("./") || !is_hidden(entry.name)) tops.emplace(top_folder(entry.name));
    }
    if (tops.size() != 1) return;
    const std::string folder = *tops.begin() + '/';
    if (leads_outside(folder) || is_in_known_folder(folder, modes)) return;
    for (PackEntry& entry : entries) {
        if (entry.name.starts_with(folder)) entry.name.erase(0, folder.size());
    }
}

}  // namespace

bool has_extension(std::string_view name, std::string_view lower_case_extension) {
    return ascii_lower(name).ends_with(lower_case_extension);
}

std::string_view reason_to_skip(const PackEntry& entry, ModeIds modes) {
    if (leads_outside(entry.name)) throw ContentError{"", "names a path outside the pack"};
    if (is_hidden(entry.name)) return "its name begins with a dot";
    const std::string_view reason = reason_to_skip_name(entry.name, modes);
    return reason.empty() && !entry.ordinary ? "it is not an ordinary file" : reason;
}

void drop_enclosing_folder(std::vector<PackEntry>& entries, ModeIds modes) {
    // Unpacking a zip often adds a folder of its name around the one in it, and that may be zipped in turn.
    constexpr int kMostFolders = 4;
    for (int depth = 0; depth < kMostFolders; ++depth) drop_one_folder(entries, modes);
}

}  // namespace leyline
