#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>

#include "shared/platform/files.hpp"

namespace SQLite {
class Database;
}

namespace leyline::server {

struct FolderInUse : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A realm's folder, held against other servers for as long as this lives.
class DataFolder {
public:
    // Makes the folder if need be. Throws std::runtime_error if it cannot be written, or FolderInUse.
    explicit DataFolder(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path database() const { return database_in(path_); }

    [[nodiscard]] static std::filesystem::path database_in(const std::filesystem::path& data) {
        return data / "leyline.db";
    }

    // The realm's database, made if the folder has never held one. Throws std::runtime_error if it has and the
    // database is gone, since a new realm would hide the loss.
    [[nodiscard]] std::unique_ptr<SQLite::Database> open_realm() const;

    // The server must be able to open a file that root has made for it.
    void give_to_owner(const std::filesystem::path& file) const;

    // Whether a server keeps a file of this name in its folder.
    [[nodiscard]] static bool is_own_file(const std::filesystem::path& name);

private:
    std::filesystem::path path_;
    platform::FileLock lock_;
};

}  // namespace leyline::server
