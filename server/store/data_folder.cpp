#include "server/store/data_folder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

// Each of these is written only after a realm's first commit.
bool is_sign_of_realm(const fs::directory_entry& entry, bool database_has_bytes) {
    const std::string name = entry.path().filename().string();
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
        if (is_sign_of_realm(entry, has_bytes)) signs.push_back(entry.path().filename().string());
    }
    if (signs.empty()) return;
    std::ranges::sort(signs);
    throw std::runtime_error(fmt::format(
        "{} is {}, but its folder has held a realm ({}). Bring a backup back with `leyline-admin restore`, or move "
        "the folder away to begin anew",
        database.string(), exists(database) ? "empty" : "missing", fmt::join(signs, ", ")));
}

void keep_database_private(const fs::path& folder) {
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
        if (!entry.is_regular_file() || !entry.path().filename().string().starts_with("leyline.db")) continue;
        platform::close_if_open_to_all(entry.path());
    }
}

platform::FileLock open_lock(const fs::path& folder) {
    try {
        // It holds password hashes and the server's key.
        if (create_directories(folder)) permissions(folder, fs::perms::owner_all);
        return platform::FileLock{folder / "lock"};
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write to the data folder " + folder.string());
    }
}

}  // namespace

DataFolder::DataFolder(std::filesystem::path path) : path_(std::move(path)), lock_(open_lock(path_)) {
    give_to_owner(path_ / "lock");
    if (!lock_.take(platform::FileLock::IfHeld::GiveUp))
        throw FolderInUse("the data folder " + path_.string() + " is in use by another Leyline game or server");
}

std::unique_ptr<SQLite::Database> DataFolder::open_realm() const {
    refuse_if_realm_is_lost(path_, database());
    platform::close_if_open_to_all(path_);
    keep_database_private(path_);
    auto db = open_database(database());
    keep_database_private(path_);  // not every system gives SQLite's new log the rights of the database or the folder
    if (const fs::path marker = path_ / kRealmMarker; !exists(marker)) {
        write_file(marker, query_text(*db, "SELECT id FROM realm").value() + "\n");
        give_to_owner(marker);
    }
    return db;
}

void DataFolder::give_to_owner(const std::filesystem::path& file) const { platform::give_to_owner_of(path_, file); }

bool DataFolder::is_own_file(const std::filesystem::path& name) {
    return name == "leyline.db" || name == "leyline.db-wal" || name == "leyline.db-shm" || name == "lock" ||
           name == "server.crt" || name == "server.key" || name == kRealmMarker;
}

}  // namespace leyline::server
