#include "shared/core/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

namespace leyline {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

[[noreturn]] void fail_on_file(std::string_view verb, const std::filesystem::path& path, int cause) {
    throw std::system_error(cause, std::generic_category(), fmt::format("cannot {} {}", verb, path.string()));
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    if (const char* set = std::getenv(variable); set != nullptr && *set == '/') {
        return std::filesystem::path{set} / "leyline";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') throw std::runtime_error(fmt::format("neither {} nor HOME is set", variable));
    return std::filesystem::path{home} / under_home / "leyline";
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    const OpenFile file{std::fopen(path.c_str(), "rbe")};
    if (!file) fail_on_file("read", path, errno);
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        bytes.append(chunk.data(), count);
        if (bytes.size() > max_bytes) {
            throw std::runtime_error(fmt::format("{} is larger than {} bytes", path.string(), max_bytes));
        }
    }
    if (std::ferror(file.get()) != 0) fail_on_file("read", path, errno);
    return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes, Readers readers) {
    std::error_code error;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
    if (error) fail_on_file("write", path, error.value());

    const std::string draft = fmt::format("{}.{}.tmp", path.string(), getpid());
    const int descriptor =
        open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, readers == Readers::OwnerOnly ? 0600 : 0666);
    const OpenFile file{descriptor < 0 ? nullptr : fdopen(descriptor, "wb")};
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && fsync(descriptor) == 0 &&
                         std::rename(draft.c_str(), path.c_str()) == 0;
    if (!written) {
        const int cause = errno;
        unlink(draft.c_str());
        fail_on_file("write", path, cause);
    }
}

std::filesystem::path user_data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
std::filesystem::path user_config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace leyline
