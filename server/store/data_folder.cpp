#include "server/store/data_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>
#include <vector>

#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "shared/core/files.hpp"

namespace leyline::server {
namespace {

namespace fs = std::filesystem;

// Proves that a realm was here, also where its certificate and its backups are kept elsewhere.
constexpr const char* kRealmMarker = "realm-id";

// What an operator has opened to a group stays so. A folder such as /tmp is not ours to close.
void close_if_open_to_all(const fs::path& path, fs::perms closed) {
    std::error_code not_ours;
    const fs::perms mode = status(path, not_ours).permissions();
    const bool shared = (mode & fs::perms::sticky_bit) != fs::perms::none;
    if ((mode & fs::perms::others_all) != fs::perms::none && !shared) permissions(path, closed, not_ours);
}

// Each of these is written only after a realm's first commit.
bool is_sign_of_realm(const fs::directory_entry& entry, bool database_has_bytes) {
    const std::string name = entry.path().filename();
    if (name == "backups") return entry.is_directory() && !is_empty(entry.path());
    if (name == "leyline.db-wal") return !database_has_bytes && entry.file_size() > 0;
    return name == kRealmMarker || name == "server.crt" || name.starts_with("leyline.db.schema-") ||
           name.starts_with("leyline.db.replaced-");
}

void refuse_if_realm_is_lost(const fs::path& folder, const fs::path& database) {
    if (holds_realm(database)) return;
    const bool has_bytes = exists(database) && file_size(database) > 0;
    std::vector<std::string> signs;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
        if (is_sign_of_realm(entry, has_bytes)) signs.push_back(entry.path().filename());
    }
    if (signs.empty()) return;
    std::ranges::sort(signs);
    throw std::runtime_error(fmt::format(
        "{} is {}, but its folder has held a realm ({}). Bring a backup back with `leyline-admin restore`, or move "
        "the folder away to begin anew",
        database.string(), exists(database) ? "empty" : "missing", fmt::join(signs, ", ")));
}

}  // namespace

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

std::unique_ptr<SQLite::Database> DataFolder::open_realm() const {
    refuse_if_realm_is_lost(path_, database());
    close_if_open_to_all(path_, fs::perms::owner_all);
    for (const fs::directory_entry& entry : fs::directory_iterator{path_}) {
        if (!entry.is_regular_file() || !entry.path().filename().string().starts_with("leyline.db")) continue;
        close_if_open_to_all(entry.path(), fs::perms::owner_read | fs::perms::owner_write);
    }
    auto db = open_database(database());
    if (const fs::path marker = path_ / kRealmMarker; !exists(marker)) {
        write_file(marker, query_text(*db, "SELECT id FROM realm").value() + "\n");
        give_to_owner(marker);
    }
    return db;
}

void DataFolder::give_to_owner(const std::filesystem::path& file) const {
    struct stat folder{};
    // It fails on file systems that have no owners, where it is not needed.
    if (geteuid() == 0 && stat(path_.c_str(), &folder) == 0)
        std::ignore = lchown(file.c_str(), folder.st_uid, folder.st_gid);
}

bool DataFolder::is_own_file(const std::filesystem::path& name) {
    return name == "leyline.db" || name == "leyline.db-wal" || name == "leyline.db-shm" || name == "lock" ||
           name == "server.crt" || name == "server.key" || name == kRealmMarker;
}

}  // namespace leyline::server
