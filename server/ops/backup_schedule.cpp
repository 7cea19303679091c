#include "server/ops/backup_schedule.hpp"

#include <spdlog/spdlog.h>

#include <ctime>
#include <map>

#include "server/admin/backups.hpp"
#include "server/metrics/metrics.hpp"

namespace leyline::server {
namespace {

using std::chrono::seconds;
using std::chrono::sys_seconds;

constexpr seconds kRetryWithin = std::chrono::minutes{10};

sys_seconds wall_clock() { return floor<seconds>(std::chrono::system_clock::now()); }

// Only files with the schedule's own names, so that nothing else in the folder is ever pruned.
std::map<sys_seconds, std::filesystem::path> backups_in(const std::filesystem::path& folder,
                                                        std::string_view ending = ".db") {
    std::map<sys_seconds, std::filesystem::path> found;
    std::error_code absent;
    const std::string pattern = fmt::format("leyline-{}", admin::kStampFormat);
    for (const auto& entry : std::filesystem::directory_iterator{folder, absent}) {
        const std::string name = entry.path().filename();
        std::tm time{};
        const char* rest = strptime(name.c_str(), pattern.c_str(), &time);
        if (rest == nullptr || !std::string_view{rest}.starts_with(".db") || !name.ends_with(ending)) continue;
        if (ending != ".db" || rest == ending) found[sys_seconds{seconds{timegm(&time)}}] = entry.path();
    }
    return found;
}

}  // namespace

BackupSchedule::BackupSchedule(std::filesystem::path database, sys_seconds realm_made_at, const LiveOptions& options)
    : database_(std::move(database)), realm_made_at_(realm_made_at), options_(&options), thread_([this] { serve(); }) {}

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
    return backups.empty() ? sys_seconds{} : backups.rbegin()->first;
}

void BackupSchedule::serve() {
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
    for (const auto& [time, left_by_a_crash] : backups_in(folder, ".tmp")) remove(left_by_a_crash);

    const std::filesystem::path copy = folder / fmt::format("leyline-{}.db", admin::stamp(now));
    admin::back_up(database_, copy, stopping_);
    spdlog::info("backed up to {}", copy.string());

    // Only now that there is a new one do the old ones go.
    auto older = backups_in(folder);
    older.erase(now);
    for (; older.size() >= options.kept; older.erase(older.begin())) remove(older.begin()->second);
}

std::filesystem::path BackupSchedule::folder_of(const BackupOptions& options) const {
    return options.folder.empty() ? database_.parent_path() / "backups" : options.folder;
}

}  // namespace leyline::server
