#pragma once

#include <cstddef>

namespace leyline {

// A limit on the size of a file, which this environment variable changes. It cannot be a setting, since every program
// must know it, and the server before it reads its settings. Throws std::runtime_error if the value is not a number.
[[nodiscard]] std::size_t size_limit(const char* variable, std::size_t usual_bytes);

}  // namespace leyline
