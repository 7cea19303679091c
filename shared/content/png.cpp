#include "shared/content/png.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>

#include "shared/content/content.hpp"
#include "shared/content/pack_limits.hpp"

namespace leyline {
namespace {

class OpenPng {
public:
    explicit OpenPng(std::string_view png) {
        require(png_image_begin_read_from_memory(&image_, png.data(), png.size()));
    }
    ~OpenPng() { png_image_free(&image_); }
    OpenPng(const OpenPng&) = delete;
    OpenPng& operator=(const OpenPng&) = delete;

    [[nodiscard]] PictureSize size() const {
        if (std::max(image_.width, image_.height) <= pack_limits::kPictureSide) return {image_.width, image_.height};
        throw ContentError{"", fmt::format("is {} by {} pixels, and the limit is {} a side", image_.width,
                                           image_.height, pack_limits::kPictureSide)};
    }

    [[nodiscard]] std::vector<std::uint8_t> decode() {
        std::vector<std::uint8_t> pixels(size().pixels() * 4);
        image_.format = PNG_FORMAT_BGRA;
        image_.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // as every paint program means it
        require(png_image_finish_read(&image_, nullptr, pixels.data(), 0, nullptr));
        return pixels;
    }

private:
    void require(int succeeded) const {
        if (succeeded == 0) throw ContentError{"", fmt::format("is not a whole PNG picture: {}", image_.message)};
    }

    png_image image_{.version = PNG_IMAGE_VERSION};
};

}  // namespace

PictureSize measure_png(std::string_view png) { return OpenPng{png}.size(); }
std::vector<std::uint8_t> decode_png(std::string_view png) { return OpenPng{png}.decode(); }

}  // namespace leyline
