#pragma once

#include <cstdint>
#include <string>

namespace leyline::test {

// A PNG file of one opaque colour, given as 0xrrggbb.
[[nodiscard]] std::string plain_png(std::uint32_t width, std::uint32_t height, std::uint32_t colour = 0xff00ff);

// One of seeded noise, which no zip makes smaller.
[[nodiscard]] std::string noisy_png(std::uint32_t side);

}  // namespace leyline::test
