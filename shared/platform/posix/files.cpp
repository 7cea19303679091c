#include "shared/platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>
#include <tuple>

#include "shared/platform/posix/descriptor.hpp"

namespace leyline::platform {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

[[noreturn]] void fail_on_file(std::string_view verb, const std::filesystem::path& path, int cause) {
    throw std::system_error(cause, std::generic_category(), fmt::format("cannot {} {}", verb, path.string()));
}

bool write_all(std::FILE& file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), &file) == bytes.size() && std::fflush(&file) == 0;
}

std::error_code make_folders(const std::filesystem::path& path, mode_t mode) {
    std::filesystem::path reached;
    for (const std::filesystem::path& name : path) {
        reached /= name;
        if (access(reached.c_str(), F_OK) != 0 && mkdir(reached.c_str(), mode) != 0 && errno != EEXIST)
            return {errno, std::generic_category()};
    }
    return {};
}

// As far as the file system has such things and this user may give them.
void copy_access_rights(const std::filesystem::path& from, const struct stat& rights, int to) {
    std::ignore = fchown(to, static_cast<uid_t>(-1), rights.st_gid);
    std::ignore = fchown(to, rights.st_uid, static_cast<gid_t>(-1));
    fchmod(to, rights.st_mode & 0777);
    constexpr const char* kAccessList = "system.posix_acl_access";
    std::array<char, 4096> list{};
    const ssize_t size = getxattr(from.c_str(), kAccessList, list.data(), list.size());
    if (size > 0) fsetxattr(to, kAccessList, list.data(), size, 0);
}

// Otherwise a power cut could undo the renaming.
void sync_folder_of(const std::filesystem::path& file) {
    const int folder = open((file.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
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

void write_file(const std::filesystem::path& path, std::string_view bytes, Readers readers) {
    // The kernel follows the links first, since it refuses loops and those that a stranger has planted in /tmp.
    struct stat old{};
    const bool replacing = stat(path.c_str(), &old) == 0;
    if (replacing ? access(path.c_str(), W_OK) != 0 : errno != ENOENT) fail_on_file("write", path, errno);
    if (replacing && !S_ISREG(old.st_mode)) {
        const OpenFile device{std::fopen(path.c_str(), "wbe")};
        if (!device || !write_all(*device, bytes)) fail_on_file("write", path, errno);
        return;
    }

    const std::filesystem::path target = link_target(path);
    const bool secret = readers == Readers::OwnerOnly;
    if (const std::error_code error = make_folders(target.parent_path(), secret ? 0700 : 0777))
        fail_on_file("write", path, error.value());

    const std::string draft = fmt::format("{}.{}.tmp", target.string(), getpid());
    unlink(draft.c_str());
    const int descriptor =
        open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, secret || replacing ? 0600 : 0666);
    const OpenFile file{descriptor < 0 ? nullptr : fdopen(descriptor, "wb")};
    const bool public_secret = secret && (old.st_mode & S_IRWXO) != 0;
    if (file && replacing && !public_secret) copy_access_rights(target, old, descriptor);
    const bool written =
        file && write_all(*file, bytes) && fsync(descriptor) == 0 && std::rename(draft.c_str(), target.c_str()) == 0;
    if (!written) {
        const int cause = errno;
        unlink(draft.c_str());
        fail_on_file("write", path, cause);
    }
    sync_folder_of(target);
}

void make_private_folder(const std::filesystem::path& path) {
    if (const std::error_code error = make_folders(path, 0700)) fail_on_file("make", path, error.value());
}

bool make_private_file(const std::filesystem::path& path) {
    const int made = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (made < 0 && errno == EEXIST) return false;
    const Descriptor file{made, "cannot write " + path.string()};
    return true;
}

void flush_to_disk(const std::filesystem::path& path) {
    const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC), "cannot open " + path.string()};
    check_call(fsync(file.number()), "cannot write " + path.string());
}

void close_if_open_to_all(const std::filesystem::path& path) {
    struct stat rights{};
    if (stat(path.c_str(), &rights) != 0 || (rights.st_mode & S_IRWXO) == 0 || (rights.st_mode & S_ISVTX) != 0) return;
    chmod(path.c_str(), S_ISDIR(rights.st_mode) ? 0700 : 0600);
}

void give_to_owner_of(const std::filesystem::path& folder, const std::filesystem::path& file) {
    struct stat rights{};
    // It fails on file systems that have no owners, where it is not needed.
    if (geteuid() == 0 && stat(folder.c_str(), &rights) == 0)
        std::ignore = lchown(file.c_str(), rights.st_uid, rights.st_gid);
}

FileLock::FileLock(const std::filesystem::path& path)
    : handle_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
    check_call(handle_, "cannot lock " + path.string());
    // The file may be left from a time when the folder could still be written.
    if (access((path.parent_path() / ".").c_str(), W_OK) == 0) return;
    const int cause = errno;
    close(static_cast<int>(handle_));
    fail_on_file("lock", path, cause);
}

FileLock::~FileLock() { close(static_cast<int>(handle_)); }

bool FileLock::take(IfHeld if_held) const {
    return flock(static_cast<int>(handle_), if_held == IfHeld::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
}

std::filesystem::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : "";
}

std::filesystem::path program_file() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::filesystem::path user_data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
std::filesystem::path user_config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace leyline::platform
