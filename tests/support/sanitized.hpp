#pragma once

#if defined(__has_feature)
#if __has_feature(thread_sanitizer) || __has_feature(address_sanitizer)
#define LEYLINE_SANITIZED
#endif
#endif

namespace leyline::test {

// A sanitizer has an allocator of its own, which keeps memory for all that was ever allocated.
#ifdef LEYLINE_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

}  // namespace leyline::test
