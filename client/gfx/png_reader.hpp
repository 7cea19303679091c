#pragma once

#include <SFML/System/Vector2.hpp>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>

struct png_struct_def;
struct png_info_def;

namespace leyline::gfx {

// Reads a picture a row at a time, so that a page of 45 MiB is never in memory beside its texture.
// Throws std::runtime_error, naming the file, if it is missing, damaged or interlaced.
class PngReader {
public:
    explicit PngReader(const std::filesystem::path& path);

    [[nodiscard]] sf::Vector2u size() const { return size_; }

    // Blue, green, red and alpha, premultiplied. `row` may be wider than the picture.
    void read_row(std::span<std::uint8_t> row);

private:
    struct Library {
        png_struct_def* png = nullptr;
        png_info_def* info = nullptr;
        std::FILE* file = nullptr;

        ~Library();
    };

    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    Library library_;
    sf::Vector2u size_;
};

}  // namespace leyline::gfx
