#include "shared/core/random.hpp"

#include <fmt/format.h>

namespace leyline {

Seed derive_seed(Seed seed, std::string_view purpose, std::int64_t number) {
    constexpr std::size_t kHexDigits = 16;
    const std::string hash = digest(fmt::format("{} {} {}", seed.value, purpose, number));
    return {std::stoull(hash.substr(0, kHexDigits), nullptr, 16)};
}

}  // namespace leyline
