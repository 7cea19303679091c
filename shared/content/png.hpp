#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// A PNG file of any depth, palette or interlacing. These throw ContentError.
namespace leyline {

struct PictureSize {
    std::uint32_t width = 0;
    std::uint32_t height = 0;

    [[nodiscard]] std::uint64_t pixels() const { return std::uint64_t{width} * height; }
};

// Reads only the header, and refuses a picture past the limit.
[[nodiscard]] PictureSize measure_png(std::string_view png);

// Blue, green, red and straight alpha, row by row.
[[nodiscard]] std::vector<std::uint8_t> decode_png(std::string_view png);

}  // namespace leyline
