#include "server/admin/draft.hpp"

#include <fmt/format.h>

#include "shared/platform/files.hpp"
#include "shared/platform/process.hpp"

namespace leyline::server::admin {

using platform::flush_to_disk;

// Through a link, so that the link stays and its target is what is replaced.
Draft::Draft(const std::filesystem::path& target)
    : target_(weakly_canonical(absolute(target))),
      path_(with_suffix(target_, fmt::format(".{}.tmp", platform::process_id()))) {
    std::error_code not_there;
    remove(path_, not_there);
    try {
        if (!platform::make_private_file(path_)) throw std::system_error(make_error_code(std::errc::file_exists));
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write " + target.string());
    }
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
    if (!platform::make_private_file(to)) return false;
    rename(from, to);
    flush_to_disk(to.parent_path());
    return true;
}

std::filesystem::path with_suffix(const std::filesystem::path& file, std::string_view suffix) {
    return std::filesystem::path{file} += suffix;
}

}  // namespace leyline::server::admin
