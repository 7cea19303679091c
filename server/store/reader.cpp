#include "server/store/reader.hpp"

#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "server/tasks/barrier.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kMaxQueuedReads = 8192;

}  // namespace

Reader::Reader(const std::filesystem::path& database)
    : db_(open_for_reading(database)), thread_(kMaxQueuedReads, metrics::Queue::Reads) {}

Reader::~Reader() = default;

void Reader::read(std::function<void(SQLite::Database&)> work, const std::function<void(const Verdict&)>& done) {
    const bool queued = thread_.post([this, work = std::move(work), done] { done(perform(work)); });
    if (!queued) done(reject(v1::Rejection::SERVER_BUSY));
}

void Reader::stop() {
    thread_.stop();
    db_.reset();
}

Verdict Reader::perform(const std::function<void(SQLite::Database&)>& work) {
    Verdict failure;
    try {
        db_->exec("BEGIN");
        work(*db_);
    } catch (const std::exception& error) {
        log_escaped_error("a read of the database", error);
        failure = reject(v1::Rejection::STORAGE_FAILED, error.what());
    }
    db_->tryExec("ROLLBACK");
    return failure;
}

}  // namespace leyline::server
