#include "server/admin/backups.hpp"

#include <fmt/chrono.h>
#include <sqlite3.h>

#include <array>
#include <ctime>

#include "server/admin/draft.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"

namespace leyline::server::admin {
namespace {

namespace fs = std::filesystem;

constexpr int kStepsBetweenLooks = 10'000;

// A commit waits for whatever else is being flushed to its disk, so a copy is flushed a little at a time.
class BackupProgress {
public:
    BackupProgress(const Draft& draft, const std::atomic<bool>& cancelled) : draft_(&draft), cancelled_(&cancelled) {}

    [[nodiscard]] bool goes_on() {
        constexpr std::uintmax_t kBytesBetweenFlushes = 4 << 20;
        try {
            const std::uintmax_t written = fs::file_size(draft_->path());
            if (written >= flushed_ + kBytesBetweenFlushes) {
                draft_->flush();
                flushed_ = written;
            }
        } catch (const std::exception& error) {
            failure_ = error.what();
        }
        return failure_.empty() && !*cancelled_;
    }

    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    const Draft* draft_;
    const std::atomic<bool>* cancelled_;
    std::uintmax_t flushed_ = 0;
    std::string failure_;
};

}  // namespace

std::vector<std::string> find_problems(SQLite::Database& db) {
    std::vector<std::string> problems;
    const auto gather = [&](Sql sql) {
        auto rows = query(db, sql);
        while (rows.executeStep()) problems.push_back(rows.getColumn(0).getString());
    };
    try {
        // Newer SQLite takes an argument here for a table's name, and not for a limit.
        gather(
            "SELECT 'damaged: ' || integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok' LIMIT 20");
        gather(
            "SELECT format('%d rows of %s point at missing %s', count(*), \"table\", parent)"
            " FROM pragma_foreign_key_check GROUP BY \"table\", parent");
        const bool knows_pieces = db.tableExists("incomplete_players");
        auto unbalanced = query(
            db,
            "SELECT id, format('%s has %d essence and %d coins, but the ledger says %d and %d',"
            "              name, essence, coins, due_essence, due_coins)"
            " FROM players p LEFT JOIN (SELECT player_id, sum(iif(currency = 'essence', amount, 0)) AS due_essence,"
            "                                  sum(iif(currency = 'coins', amount, 0)) AS due_coins"
            "                           FROM ledger GROUP BY player_id) ON player_id = p.id"
            " WHERE essence != ifnull(due_essence, 0) OR coins != ifnull(due_coins, 0) LIMIT 20");
        while (unbalanced.executeStep()) {
            // One who is being deleted loses the ledger first.
            const std::string id = unbalanced.getColumn(0).getString();
            if (knows_pieces && query_text(db, "SELECT 1 FROM incomplete_players WHERE player_id = ?", id)) continue;
            problems.push_back(unbalanced.getColumn(1).getString());
        }
    } catch (const SQLite::Exception& error) {
        problems.push_back(fmt::format("damaged: {}", error.what()));
    }
    return problems;
}

void back_up(const fs::path& database, const fs::path& copy, const std::atomic<bool>& cancelled) {
    const auto db = open_for_reading(database);
    const Draft draft{copy};
    BackupProgress progress{draft, cancelled};
    const auto must_stop = [](void* self) { return static_cast<BackupProgress*>(self)->goes_on() ? 0 : 1; };
    sqlite3_progress_handler(db->getHandle(), kStepsBetweenLooks, must_stop, &progress);
    try {
        execute(*db, "VACUUM INTO ?", draft.path().string());
    } catch (const SQLite::Exception& error) {
        throw std::runtime_error(fmt::format("cannot write {}: {}", copy.string(),
                                             progress.failure().empty() ? error.what() : progress.failure()));
    }
    draft.finish();
}

std::uintmax_t database_bytes(const fs::path& database) {
    std::uintmax_t total = 0;
    for (const char* suffix : {"", "-wal"}) {
        std::error_code absent;
        const std::uintmax_t bytes = fs::file_size(with_suffix(database, suffix), absent);
        if (!absent) total += bytes;
    }
    return total;
}

std::string stamp(std::chrono::sys_seconds time) {
    const std::time_t seconds = time.time_since_epoch().count();
    const std::tm parts = fmt::gmtime(seconds);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), kStampFormat, &parts)};
}

}  // namespace leyline::server::admin
