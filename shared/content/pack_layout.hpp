#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/pack_entries.hpp"

// What a file is to a pack, going by its path.
namespace leyline {

inline constexpr std::string_view kManifestFile = "pack.json";
inline constexpr std::string_view kWordsFolder = "locales/";
inline constexpr std::string_view kArtFolder = "art/";
inline constexpr std::string_view kPlacementsFile = "art/index.json";

using ModeIds = std::span<const std::string_view>;

// Why the entry is passed over; empty if it is read. Throws ContentError for one that a pack may not have.
[[nodiscard]] std::string_view reason_to_skip(const PackEntry& entry, ModeIds modes);

// Most people zip the pack's folder, and not what is in it.
void drop_enclosing_folder(std::vector<PackEntry>& entries, ModeIds modes);

[[nodiscard]] bool has_extension(std::string_view name, std::string_view lower_case_extension);

}  // namespace leyline
