#include "shared/core/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace leyline {

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    std::ifstream file{path, std::ios::binary};
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (file.read(chunk.data(), chunk.size()).gcount() > 0) {
        bytes.append(chunk.data(), file.gcount());
        if (bytes.size() > max_bytes) {
            throw std::runtime_error(fmt::format("{} is larger than {} bytes", path.string(), max_bytes));
        }
    }
    if (!file.eof()) throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
    return bytes;
}

}  // namespace leyline
