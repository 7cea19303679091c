#include "client/net/replay_folder.hpp"

#include <fmt/chrono.h>
#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "client/net/replay.hpp"
#include "shared/core/files.hpp"

namespace leyline::client {
namespace {

// 2027-01-31_18-05-00.123.arcanum.leyreplay, so that names sort by age.
bool is_own_recording(const std::filesystem::path& file) {
    return fnmatch(R"([0-9][0-9][0-9][0-9]-??-??_??-??-??.???.*[a-z].leyreplay)", file.filename().c_str(), 0) == 0 &&
           file.filename().string().find(' ') == std::string::npos;
}

}  // namespace

std::filesystem::path ReplayFolder::make_room_for(std::string_view mode) const {
    make_private_folder(folder_);
    std::set<std::filesystem::path, std::greater<>> newest_first;
    for (const auto& entry : std::filesystem::directory_iterator{folder_}) {
        if (entry.is_regular_file() && is_own_recording(entry.path())) newest_first.insert(entry.path());
    }
    std::uintmax_t kept = 0;
    for (const std::filesystem::path& file : newest_first) {
        kept += file_size(file);
        if (kept > budget_bytes_) remove(file);
    }

    auto now = floor<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch());
    for (;; ++now) {
        const std::tm utc = fmt::gmtime(std::time_t{floor<std::chrono::seconds>(now).count()});
        auto file = folder_ / fmt::format("{:%Y-%m-%d_%H-%M-%S}.{:03}.{}.leyreplay", utc, now.count() % 1000, mode);
        if (!exists(file)) return file;
    }
}

std::vector<ReplayFolder::Entry> ReplayFolder::list() const {
    std::vector<Entry> entries;
    std::error_code no_folder;
    for (const auto& found : std::filesystem::directory_iterator{folder_, no_folder}) {
        if (!found.is_regular_file()) continue;
        try {
            entries.push_back({found.path(), Replay::read_header(found.path()), found.file_size()});
            entries.back().header.clear_content();
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    std::ranges::sort(entries, std::greater{}, [](const Entry& entry) {
        return std::pair{entry.header.recorded_at_unix_seconds(), entry.file};
    });
    return entries;
}

}  // namespace leyline::client
