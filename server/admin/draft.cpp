#include "server/admin/draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "server/admin/descriptor.hpp"

namespace leyline::server::admin {
namespace {

void flush_to_disk(const std::filesystem::path& path) {
    const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC), "cannot open " + path.string()};
    check_call(fsync(file.number()), "cannot write " + path.string());
}

}  // namespace

// Through a link, so that the link stays and its target is what is replaced.
Draft::Draft(const std::filesystem::path& target)
    : target_(weakly_canonical(absolute(target))), path_(with_suffix(target_, fmt::format(".{}.tmp", getpid()))) {
    const Descriptor made{open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600),
                          "cannot write " + target.string()};
}

Draft::~Draft() {
    std::error_code ignored;
    for (const char* suffix : {"", "-journal", "-wal", "-shm"}) remove(with_suffix(path_, suffix), ignored);
}

void Draft::flush() const { flush_to_disk(path_); }

void Draft::finish() const {
    flush();
    rename(path_, target_);
    flush_to_disk(target_.parent_path());
}

bool rename_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to) {
    // The name is first taken by an empty file, which every file system can do in one step.
    const int taken = open(to.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (taken < 0 && errno == EEXIST) return false;
    const Descriptor placeholder{taken, "cannot write " + to.string()};
    rename(from, to);
    flush_to_disk(to.parent_path());
    return true;
}

std::filesystem::path with_suffix(const std::filesystem::path& file, std::string_view suffix) {
    return std::filesystem::path{file} += suffix;
}

}  // namespace leyline::server::admin
