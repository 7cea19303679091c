#pragma once

#include <filesystem>

namespace leyline::server {

// A realm's folder, held against other servers for as long as this lives.
class DataFolder {
public:
    // Makes the folder if need be. Throws std::runtime_error if it cannot be written or is in use.
    explicit DataFolder(std::filesystem::path path);
    ~DataFolder();
    DataFolder(const DataFolder&) = delete;
    DataFolder& operator=(const DataFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path database() const { return path_ / "leyline.db"; }

private:
    std::filesystem::path path_;
    int lock_ = -1;
};

}  // namespace leyline::server
