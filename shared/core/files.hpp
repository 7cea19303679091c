#pragma once

#include <filesystem>
#include <string>

#include "shared/platform/files.hpp"

// These throw std::runtime_error with the path and the cause.
namespace leyline {

[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = 16 << 20);

using platform::link_target;
using platform::make_private_folder;
using platform::Readers;
using platform::user_config_folder;
using platform::user_data_folder;
using platform::write_file;

}  // namespace leyline
