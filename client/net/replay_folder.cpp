#include "client/net/replay_folder.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <set>

#include "client/net/replay.hpp"
#include "shared/core/files.hpp"

namespace leyline::client {
namespace {

// 2027-01-31_18-05-00.123.arcanum.leyreplay, so that names sort by age.
bool is_own_recording(const std::filesystem::path& file) {
    constexpr std::string_view kStamp = "0000-00-00_00-00-00.000.";
    const auto fits = [](char wanted, char letter) {
        return wanted == '0' ? letter >= '0' && letter <= '9' : letter == wanted;
    };
    const std::string name = file.stem().string();
    return file.extension() == ".leyreplay" && name.size() > kStamp.size() &&
           std::equal(kStamp.begin(), kStamp.end(), name.begin(), fits) &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", kStamp.size()) == std::string::npos;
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
