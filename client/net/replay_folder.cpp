#include "client/net/replay_folder.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <limits>
#include <set>

#include "client/net/field_splitter.hpp"
#include "client/net/replay.hpp"
#include "client/net/replay_frames.hpp"
#include "client/net/replay_writer.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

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

// 2027-01-31_18-05-00.123.arcanum.kept.leyreplay
std::filesystem::path with_kept_mark(std::filesystem::path file) { return file.replace_extension(".kept.leyreplay"); }

std::filesystem::path without_kept_mark(std::filesystem::path file) {
    return file.replace_extension().replace_extension(".leyreplay");
}

ReplayFolder::Keeping keeping_of(const std::filesystem::path& file) {
    if (is_own_recording(file)) return ReplayFolder::Keeping::Prunable;
    const std::filesystem::path plain = without_kept_mark(file);
    const bool marked = is_own_recording(plain) && with_kept_mark(plain) == file;
    return marked ? ReplayFolder::Keeping::Kept : ReplayFolder::Keeping::Renamed;
}

std::uint32_t last_wave_in(const Replay& replay) {
    if (replay.header().options().has_versus()) {
        FieldSplitter splitter{std::nullopt};
        for (std::size_t index = 0; index < replay.size(); ++index)
            splitter.read(replay.snapshot(index), [](const auto&... /*field*/) {});
        return splitter.standings().round();
    }
    const std::unique_ptr<Bot> viewer = replay.rules()->make_bot({});
    for (std::size_t index = 0; index < replay.size(); ++index) viewer->see(replay.snapshot(index));
    return static_cast<std::uint32_t>(viewer->wave());
}

// The index as the folder now is: every header is read, and what has changed or gone is forgotten.
class FolderIndex {
public:
    explicit FolderIndex(std::filesystem::path folder) : folder_(std::move(folder)) {
        v1::ReplayIndex stored;
        try {
            if (!stored.ParseFromString(read_file(folder_ / kName))) stored.Clear();
        } catch (const std::runtime_error&) {
            stored.Clear();
        }
        std::error_code unreadable;
        for (const auto& found : std::filesystem::directory_iterator{folder_, unreadable}) {
            const std::string name = found.path().filename().string();
            if (!found.is_regular_file(unreadable) || name == kName || name.ends_with(kReplayDraftSuffix)) continue;
            v1::ReplayIndex::File& file = files()[name];
            file.set_bytes(found.file_size(unreadable));
            file.set_modified(found.last_write_time(unreadable).time_since_epoch().count());
            const auto known = stored.files().find(name);
            if (known != stored.files().end() && known->second.bytes() == file.bytes() &&
                known->second.modified() == file.modified()) {
                file = known->second;
            } else {
                read_header(name, file);
            }
        }
        changed_ = changed_ || stored.files_size() != index_.files_size();
    }

    [[nodiscard]] google::protobuf::Map<std::string, v1::ReplayIndex::File>& files() { return *index_.mutable_files(); }

    // Returns whether all have been read.
    bool read_whole_files(std::chrono::steady_clock::time_point deadline) {
        for (auto& [name, file] : files()) {
            if (file.read_whole() || !file.has_header()) continue;
            read_whole(name, file);
            if (std::chrono::steady_clock::now() > deadline) return false;
        }
        return true;
    }

    void rename(const std::string& name, const std::string& new_name) {
        const v1::ReplayIndex::File file = files()[name];
        files().erase(name);
        files()[new_name] = file;
        changed_ = true;
    }

    // False if it could not be written, which only costs time.
    bool save() {
        // A name that is not UTF-8 would make the whole index unreadable.
        v1::ReplayIndex stored = index_;
        for (const auto& [name, file] : index_.files()) {
            if (!is_utf8(name)) stored.mutable_files()->erase(name);
        }
        try {
            if (changed_) write_file(folder_ / kName, stored.SerializeAsString());
            return stored.files_size() == index_.files_size();
        } catch (const std::runtime_error&) {
            return false;
        }
    }

private:
    static constexpr std::string_view kName = ".index";

    void read_header(const std::string& name, v1::ReplayIndex::File& file) {
        changed_ = true;
        try {
            const ReplayFrames frames{folder_ / name};
            *file.mutable_header() = frames.header();
            file.mutable_header()->mutable_content()->clear_content();
        } catch (const std::runtime_error&) {
            file.clear_header();
        }
    }

    void read_whole(const std::string& name, v1::ReplayIndex::File& file) {
        changed_ = true;
        file.set_read_whole(true);
        try {
            ReplayFrames frames{folder_ / name};
            std::uint32_t first = std::numeric_limits<std::int32_t>::max();
            for (v1::ServerMessage message; frames.read(message);) {
                if (message.match_ended().has_summary()) *file.mutable_summary() = message.match_ended().summary();
                if (!message.has_snapshot()) continue;
                first = std::min(first, message.snapshot().tick());
                file.set_ticks(message.snapshot().tick() - first);
                file.clear_summary();
            }
            file.set_wave(file.has_summary() ? file.summary().wave() : last_wave_in(Replay{folder_ / name}));
        } catch (const std::exception&) {
            return;  // playing it names the cause
        }
    }

    std::filesystem::path folder_;
    v1::ReplayIndex index_;
    bool changed_ = false;
};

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

std::filesystem::path ReplayFolder::file_for(const v1::MatchJoined& joined, const v1::ContentPack& content) const {
    FolderIndex index{folder_};
    index.save();
    // Release 0.1 began another file with every return.
    std::optional<std::pair<std::int64_t, std::string>> latest;
    for (const auto& [name, file] : index.files()) {
        if (continues(file.header(), joined, content))
            latest = std::max(latest, std::optional{std::pair{file.header().recorded_at_unix_seconds(), name}});
    }
    return latest ? folder_ / latest->second : make_room_for(content.mode());
}

bool ReplayFolder::index_for(std::chrono::milliseconds time) const {
    FolderIndex index{folder_};
    const bool done = index.read_whole_files(std::chrono::steady_clock::now() + time);
    return !index.save() || done;
}

void ReplayFolder::set_kept(const std::filesystem::path& file, bool kept) const {
    if (keeping_of(file) != (kept ? Keeping::Prunable : Keeping::Kept)) return;
    const std::filesystem::path renamed = kept ? with_kept_mark(file) : without_kept_mark(file);
    if (exists(renamed)) throw std::runtime_error(renamed.string() + " is there already");
    FolderIndex index{folder_};
    rename(file, renamed);
    index.rename(file.filename().string(), renamed.filename().string());
    index.save();
}

void ReplayFolder::erase(const std::filesystem::path& file) const { remove(folder_ / file.filename()); }

std::vector<ReplayFolder::Entry> ReplayFolder::list() const {
    FolderIndex index{folder_};
    index.read_whole_files(std::chrono::steady_clock::time_point::max());
    index.save();
    std::vector<Entry> entries;
    for (const auto& [name, file] : index.files()) {
        if (!file.has_header()) continue;
        entries.push_back({.file = folder_ / name,
                           .header = file.header(),
                           .summary = file.has_summary() ? std::optional{file.summary()} : std::nullopt,
                           .wave = file.wave(),
                           .length = std::max(Ticks{}, Ticks{file.ticks()}),
                           .bytes = file.bytes(),
                           .keeping = keeping_of(folder_ / name)});
    }
    std::ranges::sort(entries, std::greater{}, [](const Entry& entry) {
        return std::pair{entry.header.recorded_at_unix_seconds(), entry.file};
    });
    return entries;
}

}  // namespace leyline::client
