#pragma once

namespace leyline::test {

// A sanitizer has an allocator of its own, which keeps memory for all that was ever allocated.
#if defined(__has_feature)
inline constexpr bool kSanitized = __has_feature(thread_sanitizer) || __has_feature(address_sanitizer);
#else
inline constexpr bool kSanitized = false;
#endif

}  // namespace leyline::test
