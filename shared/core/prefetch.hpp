#pragma once

#include <cstddef>

// These ask the processor for memory all at once, and not one cache miss after another.
namespace leyline {

inline constexpr std::size_t kCacheLine = 64;

inline void prefetch_bytes(const void* from, std::size_t bytes) {
    for (std::size_t offset = 0; offset < bytes; offset += kCacheLine)
        __builtin_prefetch(static_cast<const char*>(from) + offset);
}

template <typename Things>
void prefetch_all(const Things& things) {
    prefetch_bytes(things.data(), things.size() * sizeof(typename Things::value_type));
}

template <typename Things>
void prefetch_first_lines(const Things& things) {
    for (const auto& thing : things) __builtin_prefetch(&thing);
}

}  // namespace leyline
