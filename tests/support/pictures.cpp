#include "tests/support/pictures.hpp"

#include <png.h>

#include <stdexcept>
#include <vector>

#include "shared/core/hash.hpp"

namespace leyline::test {
namespace {

std::string encode_png(std::uint32_t width, std::uint32_t height, const std::vector<std::uint32_t>& pixels) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = width,
                    .height = height,
                    .format = PNG_FORMAT_BGRA,
                    .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = pixels.size() * 5 + 1024;
    std::string png(size, '\0');
    if (png_image_write_to_memory(&image, png.data(), &size, 0, pixels.data(), 0, nullptr) == 0) {
        throw std::runtime_error(image.message);
    }
    png.resize(size);
    return png;
}

}  // namespace

std::string plain_png(std::uint32_t width, std::uint32_t height, std::uint32_t colour) {
    return encode_png(width, height, std::vector<std::uint32_t>(std::size_t{width} * height, 0xff000000 | colour));
}

std::string noisy_png(std::uint32_t side) {
    std::vector<std::uint32_t> pixels(std::size_t{side} * side);
    for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i] = static_cast<std::uint32_t>(splitmix64(i));
    return encode_png(side, side, pixels);
}

}  // namespace leyline::test
