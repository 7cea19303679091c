#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// What a folder or a zip holds, before any of it is read. These throw std::runtime_error with the cause.
namespace leyline {

struct PackEntry {
    std::string name;          // its path in the pack, with slashes
    std::uintmax_t bytes = 0;  // unpacked
    bool ordinary = true;      // and not a pipe, a device or a folder that was not searched
    bool linked_from_outside = false;
    std::function<std::string(std::size_t most_bytes)> read;
};

// Hidden folders are listed, and not searched.
[[nodiscard]] std::vector<PackEntry> list_folder(const std::filesystem::path& folder);

// `zip` must outlive the entries. Errors call it `origin`.
[[nodiscard]] std::vector<PackEntry> list_zip(std::string_view zip, const std::string& origin);

using PackFiles = std::map<std::string, std::string, std::less<>>;  // by their paths in the pack

// The same files give the same bytes.
[[nodiscard]] std::string to_zip(const PackFiles& files);

}  // namespace leyline
