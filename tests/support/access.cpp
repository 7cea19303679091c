#include "tests/support/access.hpp"

namespace leyline::test {

bool is_private(const std::filesystem::path& path) {
    return status(path).permissions() == static_cast<std::filesystem::perms>(is_directory(path) ? 0700 : 0600);
}

void let_everybody_read(const std::filesystem::path& path) {
    permissions(path, static_cast<std::filesystem::perms>(is_directory(path) ? 0755 : 0644));
}

}  // namespace leyline::test
