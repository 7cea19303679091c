#include "client/gfx/png_reader.hpp"

#include <png.h>

#include <csetjmp>
#include <stdexcept>

namespace leyline::gfx {
namespace {

// libpng reports an error by a long jump, so `calls` must hold nothing that needs destroying.
template <typename Calls>
bool libpng_accepts(png_structp png, const Calls& calls) {
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    calls();
    return true;
}

}  // namespace

PngReader::Library::~Library() {
    png_destroy_read_struct(&png, &info, nullptr);
    if (file != nullptr) std::fclose(file);
}

PngReader::PngReader(const std::filesystem::path& path) : path_(path) {
    const auto give_up = [](png_structp png, png_const_charp /*cause*/) { png_longjmp(png, 1); };
    const auto ignore = [](png_structp /*png*/, png_const_charp /*warning*/) {};
    library_.file = std::fopen(path.string().c_str(), "rb");
    library_.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, give_up, ignore);
    library_.info = png_create_info_struct(library_.png);
    const auto read_header = [this] {
        png_init_io(library_.png, library_.file);
        png_read_info(library_.png, library_.info);
        png_set_expand(library_.png);
        png_set_strip_16(library_.png);
        png_set_gray_to_rgb(library_.png);
        png_set_add_alpha(library_.png, 0xff, PNG_FILLER_AFTER);
        png_read_update_info(library_.png, library_.info);
    };
    if (library_.file == nullptr || library_.info == nullptr || !libpng_accepts(library_.png, read_header)) fail();
    if (png_get_interlace_type(library_.png, library_.info) != PNG_INTERLACE_NONE) fail();
    size_ = {png_get_image_width(library_.png, library_.info), png_get_image_height(library_.png, library_.info)};
}

void PngReader::read_row(std::span<std::uint8_t> row) {
    if (!libpng_accepts(library_.png, [&] { png_read_row(library_.png, row.data(), nullptr); })) fail();
    for (std::size_t x = 0; x < size_.x; ++x) {
        const auto pixel = row.subspan(4 * x).first<4>();
        const unsigned alpha = pixel[3];
        const auto weighted = [alpha](unsigned value) {
            return static_cast<std::uint8_t>((value * alpha + 127) / 255);
        };
        const std::uint8_t red = weighted(pixel[0]);
        pixel[0] = weighted(pixel[2]);
        pixel[1] = weighted(pixel[1]);
        pixel[2] = red;
    }
}

void PngReader::fail() const { throw std::runtime_error("cannot read the picture " + path_.string()); }

}  // namespace leyline::gfx
