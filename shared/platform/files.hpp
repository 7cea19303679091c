#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

// These throw std::runtime_error with the path and the cause.
namespace leyline::platform {

enum class Readers { Anyone, OwnerOnly };

// Replaces the file whole or not at all, and makes its folder if need be. A symbolic link is written through, and a
// file that is there keeps its owner and permissions; only a secret that everybody could read becomes private.
void write_file(const std::filesystem::path& path, std::string_view bytes, Readers readers = Readers::Anyone);

// Where a chain of symbolic links ends, whether or not anything is there.
[[nodiscard]] std::filesystem::path link_target(std::filesystem::path path);

// Makes what is missing of the path, for its owner alone.
void make_private_folder(const std::filesystem::path& path);

// An empty one, in a single step. Returns false, changing nothing, if the name is taken.
[[nodiscard]] bool make_private_file(const std::filesystem::path& path);

// A file's bytes, or the names in a folder.
void flush_to_disk(const std::filesystem::path& path);

// What an operator has opened to a group stays so. A folder such as /tmp is not ours to close.
void close_if_open_to_all(const std::filesystem::path& path);

// So that the folder's owner can open a file that the superuser has made.
void give_to_owner_of(const std::filesystem::path& folder, const std::filesystem::path& file);

// A lock between processes, on a file that it makes. It ends with this object or with the process.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    enum class IfHeld { Wait, GiveUp };
    [[nodiscard]] bool take(IfHeld if_held) const;

private:
    std::intptr_t handle_;
};

// $XDG_DATA_HOME/leyline and $XDG_CONFIG_HOME/leyline, with the specification's defaults; or %APPDATA%\Leyline.
[[nodiscard]] std::filesystem::path user_data_folder();
[[nodiscard]] std::filesystem::path user_config_folder();

// Empty if the user has none.
[[nodiscard]] std::filesystem::path home_folder();
[[nodiscard]] std::filesystem::path program_file();

}  // namespace leyline::platform
