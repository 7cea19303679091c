#pragma once

#include <span>
#include <string_view>

namespace leyline {

// A text file compiled into the program by CMake's leyline_embed.
struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

}  // namespace leyline
