#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace leyline {

// Quick and stable, for state hashes and seeds. It does not resist forgery.
[[nodiscard]] constexpr std::uint64_t fnv1a(std::string_view bytes, std::uint64_t hash = 0xcbf29ce484222325) {
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

// The first output of SplitMix64 for this seed.
[[nodiscard]] constexpr std::uint64_t splitmix64(std::uint64_t seed) {
    std::uint64_t z = seed + 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

[[nodiscard]] std::string to_hex(std::string_view bytes);

// BLAKE2b-256, in hex.
[[nodiscard]] std::string digest(std::string_view bytes);

}  // namespace leyline
