#include "server/store/data_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

namespace leyline::server {

DataFolder::DataFolder(std::filesystem::path path) : path_(std::move(path)) {
    std::error_code error;
    // It holds password hashes and the server's key.
    if (std::filesystem::create_directories(path_, error)) permissions(path_, std::filesystem::perms::owner_all, error);
    if (!error) {
        lock_ = open((path_ / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        if (lock_ < 0 || access(path_.c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
    }
    if (!error) give_to_owner(path_ / "lock");
    if (!error && flock(lock_, LOCK_EX | LOCK_NB) == 0) return;

    if (lock_ >= 0) close(lock_);
    if (error) throw std::system_error(error, "cannot write to the data folder " + path_.string());
    throw FolderInUse("the data folder " + path_.string() + " is in use by another Leyline game or server");
}

DataFolder::~DataFolder() { close(lock_); }

void DataFolder::give_to_owner(const std::filesystem::path& file) const {
    struct stat folder{};
    // It fails on file systems that have no owners, where it is not needed.
    if (geteuid() == 0 && stat(path_.c_str(), &folder) == 0)
        std::ignore = lchown(file.c_str(), folder.st_uid, folder.st_gid);
}

bool DataFolder::is_own_file(const std::filesystem::path& name) {
    return name == "leyline.db" || name == "leyline.db-wal" || name == "leyline.db-shm" || name == "lock" ||
           name == "server.crt" || name == "server.key";
}

}  // namespace leyline::server
