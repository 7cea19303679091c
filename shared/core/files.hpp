#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// These throw std::runtime_error with the path and the cause.
namespace leyline {

[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = 16 << 20);

enum class Readers { Anyone, OwnerOnly };

// Replaces the file whole or not at all, and makes its folder if need be. A symbolic link is written through, and a
// file that is there keeps its owner and permissions; only a secret that everybody could read becomes private.
void write_file(const std::filesystem::path& path, std::string_view bytes, Readers readers = Readers::Anyone);

// Where a chain of symbolic links ends, whether or not anything is there.
[[nodiscard]] std::filesystem::path link_target(std::filesystem::path path);

// Makes what is missing of the path, for its owner alone.
void make_private_folder(const std::filesystem::path& path);

// $XDG_DATA_HOME/leyline and $XDG_CONFIG_HOME/leyline, with the specification's defaults.
[[nodiscard]] std::filesystem::path user_data_folder();
[[nodiscard]] std::filesystem::path user_config_folder();

}  // namespace leyline
