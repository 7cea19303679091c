#include "server/ops/backup_schedule.hpp"

#include <spdlog/spdlog.h>

#include <ctime>
#include <map>
#include <ranges>

#include "server/admin/backups.hpp"
#include "server/admin/draft.hpp"
#include "server/metrics/metrics.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "shared/core/calendar.hpp"

#include <iomanip>
#include <sstream>
#include "shared/platform/process.hpp"

namespace leyline::server {
namespace {

using std::chrono::seconds;
using std::chrono::sys_seconds;

constexpr seconds kRetryWithin = std::chrono::minutes{10};

sys_seconds wall_clock() { return floor<seconds>(std::chrono::system_clock::now()); }

std::filesystem::path backup_name(sys_seconds time) { return fmt::format("leyline-{}.db", admin::stamp(time)); }

// Nothing for a name that is not the schedule's own.
std::optional<sys_seconds> time_in_name(const std::string& name) {
    std::tm time{};
    std::istringstream{name} >> std::get_time(&time, fmt::format("leyline-{}.db", admin::kStampFormat).c_str());
    return backup_name(time_of(time)) == name ? std::optional{time_of(time)} : std::nullopt;
}

std::map<sys_seconds, std::filesystem::path> backups_in(const std::filesystem::path& folder) {
    std::map<sys_seconds, std::filesystem::path> found;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator{folder, absent}) {
        if (const auto time = time_in_name(entry.path().filename().string())) found[*time] = entry.path();
    }
    return found;
}

// Empty if it cannot be told.
std::string realm_of(const std::filesystem::path& backup) {
    try {
        return query_text(*open_for_reading(backup), "SELECT id FROM realm").value_or("");
    } catch (const std::exception&) {
        return {};
    }
}

}  // namespace

BackupSchedule::BackupSchedule(std::filesystem::path database, std::string realm, sys_seconds realm_made_at,
                               const LiveOptions& options)
    : database_(std::move(database)),
      realm_(std::move(realm)),
      realm_made_at_(realm_made_at),
      options_(&options),
      thread_([this] { serve(); }) {}

BackupSchedule::~BackupSchedule() {
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

sys_seconds BackupSchedule::newest() const {
    const auto backups = backups_in(folder_of(options_->now()->backups));
    for (const auto& [time, file] : backups | std::views::reverse) {
        if (realm_of(file) == realm_) return time;
    }
    return {};
}

void BackupSchedule::serve() {
    platform::lower_thread_priority();
    sys_seconds last = std::max(newest(), realm_made_at_);
    bool failed = false;
    std::unique_lock lock{mutex_};
    while (!wake_.wait_for(lock, seconds{1}, [this] { return stopping_.load(); })) {
        const BackupOptions options = options_->now()->backups;
        const sys_seconds now = wall_clock();
        last = std::min(last, now);  // the clock may have been put back
        const seconds wait = failed ? std::min(options.every, kRetryWithin) : options.every;
        if (options.every == seconds{} || now < last + wait) continue;
        last = now;
        lock.unlock();
        try {
            back_up_now(options, now);
            failed = false;
        } catch (const std::exception& error) {
            if (stopping_) return;
            spdlog::error("the scheduled backup failed: {}", error.what());
            metrics::count_failed_backup();
            failed = true;
        }
        lock.lock();
    }
}

void BackupSchedule::back_up_now(const BackupOptions& options, sys_seconds now) const {
    const std::filesystem::path folder = folder_of(options);
    if (create_directories(folder)) permissions(folder, std::filesystem::perms::owner_all);
    const std::string unnamed = fmt::format("unfinished-{}", realm_);
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const bool left_by_a_crash = entry.path().filename().string().starts_with(unnamed);
        if (left_by_a_crash) remove(entry.path());
    }
    admin::back_up(database_, folder / unnamed, stopping_);
    // Another realm may have taken this second's name.
    while (!admin::rename_unless_taken(folder / unnamed, folder / backup_name(now))) now += seconds{1};
    spdlog::info("backed up to {}", (folder / backup_name(now)).string());

    // Only now that there is a new one do the old ones go.
    auto older = backups_in(folder);
    std::erase_if(older, [&](const auto& backup) { return backup.first == now || realm_of(backup.second) != realm_; });
    for (; older.size() >= options.kept; older.erase(older.begin())) remove(older.begin()->second);
}

std::filesystem::path BackupSchedule::folder_of(const BackupOptions& options) const {
    return options.folder.empty() ? database_.parent_path() / "backups" : options.folder;
}

}  // namespace leyline::server
