#pragma once

#include <cstddef>
#include <cstdint>

// docs/modding.md lists these.
namespace leyline::pack_limits {

inline constexpr std::size_t kPacks = 64;                   // switched on at once
inline constexpr std::size_t kEntries = 10'000;             // of a folder or a zip, read or not
inline constexpr std::size_t kFiles = 2'000;                // that are read
inline constexpr std::size_t kBytes = 64 << 20;             // of a zip, and of the files when unpacked
inline constexpr std::size_t kBytesOfAllMedia = 128 << 20;  // that a server has its players fetch
inline constexpr std::size_t kJsonBytes = 1 << 20;
inline constexpr std::size_t kPictureBytes = 8 << 20;
inline constexpr std::size_t kNameBytes = 200;  // of a file's path in the pack, and of a key of the words
inline constexpr std::size_t kWords = 100'000;  // in all of a pack's languages
inline constexpr std::size_t kWordBytes = 4'000;
inline constexpr std::uint32_t kPictureSide = 2'048;
inline constexpr std::uint64_t kPixels = 32 << 20;  // of all of a pack's pictures

}  // namespace leyline::pack_limits
