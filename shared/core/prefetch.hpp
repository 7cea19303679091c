#pragma once

#include <cstddef>
#include <span>

namespace leyline {

// Asks the processor for the first `bytes` of each thing, all at once and not one cache miss after another.
template <typename Things>
void prefetch(const Things& things, std::size_t bytes = sizeof(typename Things::value_type)) {
    constexpr std::size_t kCacheLine = 64;
    for (const auto& thing : things) {
        for (std::size_t offset = 0; offset < bytes; offset += kCacheLine)
            __builtin_prefetch(reinterpret_cast<const char*>(&thing) + offset);
    }
}

}  // namespace leyline
