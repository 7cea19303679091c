#include "server/store/store.hpp"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <future>

#include "server/metrics/metrics.hpp"
#include "server/store/log_trimmer.hpp"
#include "server/store/sql.hpp"
#include "server/tasks/barrier.hpp"
#include "shared/platform/process.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kMaxQueuedRequests = 8192;
constexpr std::chrono::milliseconds kLockPatience{2000};
constexpr std::chrono::milliseconds kRetryAfter{250};
constexpr std::chrono::milliseconds kLeisure{50};  // the three frames in which a group of matches write

}  // namespace

void write_probe(SQLite::Database& db) { execute(db, "UPDATE realm SET health_checks = health_checks + 1"); }

bool is_passing_trouble(const std::exception& error) {
    const auto* from_sqlite = dynamic_cast<const SQLite::Exception*>(&error);
    if (from_sqlite == nullptr) return false;
    switch (from_sqlite->getErrorCode() & 0xff) {
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
        case SQLITE_FULL:
        case SQLITE_IOERR:
        case SQLITE_NOMEM:
        case SQLITE_READONLY:
        case SQLITE_CANTOPEN: return true;
        default: return false;
    }
}

Store::Store(std::unique_ptr<SQLite::Database> db)
    : db_(std::move(db)), readers_{Reader{db_->getFilename()}, Reader{db_->getFilename()}, Reader{db_->getFilename()}} {
    db_->setBusyTimeout(static_cast<int>(kLockPatience.count()));
    thread_ = std::thread{[this] { serve(); }};
}

Store::~Store() { stop(); }

void Store::watch_trouble(std::function<void(const std::string&)> watcher) {
    const std::lock_guard lock{mutex_};
    trouble_watcher_ = std::move(watcher);
}

void Store::request(Work work, Done done) { enqueue({std::move(work), std::move(done), false}); }
void Store::insist(Work work, Done done) { enqueue({std::move(work), std::move(done), true}); }
void Store::insist_at_leisure(Work work, Done done) { enqueue({std::move(work), std::move(done), true, false}); }

void Store::request_and_wait(Work work) {
    const auto answer = std::make_shared<std::promise<Verdict>>();
    request(std::move(work), [answer](const Verdict& verdict) { answer->set_value(verdict); });
    if (const Verdict rejection = answer->get_future().get()) throw std::runtime_error(rejection->detail());
}

void Store::stop() {
    // The last connection to close folds the log into the file, which a reader cannot do.
    for (Reader& reader : readers_) reader.stop();
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Store::enqueue(Job job) {
    std::unique_lock lock{mutex_};
    if (stopping_ || (!job.insistent && queue_.size() >= kMaxQueuedRequests)) {
        const auto reason = stopping_ ? v1::Rejection::SERVER_STOPPING : v1::Rejection::SERVER_BUSY;
        lock.unlock();
        return job.done(reject(reason));
    }
    if (job.hurried || queue_.empty()) wake_.notify_one();
    hurried_ = hurried_ || job.hurried;
    queue_.push_back(std::move(job));
    metrics::add_to_queue(metrics::Queue::Store, 1);
}

void Store::serve() {
    platform::lower_thread_priority();
    const PreparedStatements prepared{*db_};
    const LogTrimmer trimmer{db_->getHandle(), kLockPatience};
    std::vector<Job> batch;
    for (bool last_round = false; !last_round;) {
        last_round = !gather(batch);
        if (batch.empty()) continue;

        const auto began = std::chrono::steady_clock::now();
        const std::int64_t changes_before = sqlite3_total_changes64(db_->getHandle());
        const std::optional<std::string> trouble = commit(batch);
        metrics::count_commit(std::chrono::steady_clock::now() - began, !trouble);
        metrics::add_to_queue(metrics::Queue::Store, -std::ssize(batch));
        // A full disk can still be read, so only a write ends the alarm.
        if (trouble || sqlite3_total_changes64(db_->getHandle()) != changes_before) note_trouble(trouble.value_or(""));

        for (Job& job : std::exchange(batch, {})) {
            if (trouble && job.insistent && !last_round) {
                batch.push_back(std::move(job));
                continue;
            }
            if (trouble)
                job.verdict = reject(v1::Rejection::STORAGE_FAILED, "the server cannot save just now: " + *trouble);
            run_behind_barrier("the answer to a write", [&job] { job.done(job.verdict); });
        }
        metrics::add_to_queue(metrics::Queue::Store, std::ssize(batch));
    }
}

bool Store::gather(std::vector<Job>& batch) {
    std::unique_lock lock{mutex_};
    if (in_trouble_) {
        wake_.wait_for(lock, kRetryAfter, [&] { return stopping_ || (batch.empty() && !queue_.empty()); });
    } else {
        wake_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
        wake_.wait_for(lock, kLeisure, [this] { return stopping_ || hurried_; });
    }
    hurried_ = false;
    std::ranges::move(queue_, std::back_inserter(batch));
    queue_.clear();
    // With nothing to try again, nobody would learn that the trouble is over.
    if (in_trouble_ && batch.empty() && !stopping_) {
        batch.push_back({write_probe, [](const Verdict& /*verdict*/) {}});
        metrics::add_to_queue(metrics::Queue::Store, 1);
    }
    return !stopping_;
}

void Store::note_trouble(const std::string& cause) {
    if (std::exchange(in_trouble_, !cause.empty()) == !cause.empty()) return;
    if (in_trouble_) {
        spdlog::error("cannot write the database; rewards wait in memory: {}", cause);
    } else {
        spdlog::info("the database can be written again");
    }
    std::unique_lock lock{mutex_};
    const auto watcher = trouble_watcher_;
    lock.unlock();
    if (watcher) run_behind_barrier("telling of the store's trouble", [&] { watcher(cause); });
}

std::optional<std::string> Store::commit(std::vector<Job>& batch) {
    try {
        db_->exec("BEGIN IMMEDIATE");
        for (Job& job : batch) {
            try {
                all_or_nothing(*db_, [&] { job.work(*db_); });
                job.verdict.reset();
            } catch (const std::exception& error) {
                if (is_passing_trouble(error) || sqlite3_get_autocommit(db_->getHandle()) != 0) throw;
                spdlog::error("a change to the database was undone: {}", error.what());
                job.verdict = reject(v1::Rejection::STORAGE_FAILED, error.what());
            }
        }
        db_->exec("COMMIT");
        return std::nullopt;
    } catch (const std::exception& error) {
        db_->tryExec("ROLLBACK");
        return error.what();
    }
}

}  // namespace leyline::server
