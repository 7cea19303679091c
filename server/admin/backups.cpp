#include "server/admin/backups.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include <array>
#include <ctime>

#include "server/admin/descriptor.hpp"
#include "server/admin/rows.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"

namespace leyline::server::admin {
namespace {

namespace fs = std::filesystem;

constexpr int kReaderPatienceMs = 10'000;
constexpr int kStepsBetweenLooks = 10'000;

fs::path with_suffix(const fs::path& file, std::string_view suffix) { return fs::path{file} += suffix; }

void flush_to_disk(const fs::path& path) {
    const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC), "cannot open " + path.string()};
    check_call(fsync(file.number()), "cannot write " + path.string());
}

// A file that takes another's name once it is complete, and is otherwise removed.
class Draft {
public:
    explicit Draft(const fs::path& target)
        : target_(fs::absolute(target)), path_(with_suffix(target_, fmt::format(".{}.tmp", getpid()))) {
        const Descriptor made{open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600),
                              "cannot write " + target.string()};
    }

    ~Draft() {
        std::error_code ignored;
        for (const char* suffix : {"", "-journal", "-wal", "-shm"}) fs::remove(with_suffix(path_, suffix), ignored);
    }

    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    [[nodiscard]] const fs::path& path() const { return path_; }

    void finish() const {
        flush_to_disk(path_);
        fs::rename(path_, target_);
        flush_to_disk(target_.parent_path());
    }

private:
    fs::path target_;
    fs::path path_;
};

fs::path set_aside(const fs::path& database) {
    const auto now = floor<std::chrono::seconds>(std::chrono::system_clock::now());
    fs::path kept = with_suffix(database, ".replaced-" + stamp(now));
    while (exists(kept)) kept += "-again";
    const bool had_one = exists(database);
    // A second name, so that the folder is at no moment without a database.
    if (had_one) fs::create_hard_link(database, kept);
    if (exists(with_suffix(database, "-wal"))) fs::rename(with_suffix(database, "-wal"), with_suffix(kept, "-wal"));
    fs::remove(with_suffix(database, "-shm"));
    return had_one ? kept : fs::path{};
}

}  // namespace

std::unique_ptr<SQLite::Database> open_for_reading(const fs::path& file) {
    check_call(access(file.c_str(), R_OK), "cannot read " + file.string());
    try {
        auto db = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READONLY, kReaderPatienceMs);
        std::ignore = schema_version(*db);
        return db;
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("cannot use {}: {}", file.string(), error.what()));
    }
}

std::vector<std::string> find_problems(SQLite::Database& db) {
    std::vector<std::string> problems;
    const auto gather = [&](Sql sql) {
        auto rows = query(db, sql);
        while (rows.executeStep()) problems.push_back(rows.getColumn(0).getString());
    };
    try {
        gather("SELECT 'damaged: ' || integrity_check FROM pragma_integrity_check(20) WHERE integrity_check != 'ok'");
        gather(
            "SELECT format('%d rows of %s point at missing %s', count(*), \"table\", parent)"
            " FROM pragma_foreign_key_check GROUP BY \"table\", parent");
        gather(
            "SELECT format('%s has %d essence and %d coins, but the ledger says %d and %d',"
            "              name, essence, coins, due_essence, due_coins)"
            " FROM players p LEFT JOIN (SELECT player_id, sum(iif(currency = 'essence', amount, 0)) AS due_essence,"
            "                                  sum(iif(currency = 'coins', amount, 0)) AS due_coins"
            "                           FROM ledger GROUP BY player_id) ON player_id = p.id"
            " WHERE essence != ifnull(due_essence, 0) OR coins != ifnull(due_coins, 0) LIMIT 20");
    } catch (const SQLite::Exception& error) {
        problems.push_back(fmt::format("damaged: {}", error.what()));
    }
    return problems;
}

void back_up(const fs::path& database, const fs::path& copy, const std::atomic<bool>& cancelled) {
    const auto db = open_for_reading(database);
    const auto is_cancelled = [](void* flag) { return *static_cast<const std::atomic<bool>*>(flag) ? 1 : 0; };
    sqlite3_progress_handler(db->getHandle(), kStepsBetweenLooks, is_cancelled,
                             const_cast<std::atomic<bool>*>(&cancelled));
    const Draft draft{copy};
    try {
        execute(*db, "VACUUM INTO ?", draft.path().string());
    } catch (const SQLite::Exception& error) {
        throw std::runtime_error(fmt::format("cannot write {}: {}", copy.string(), error.what()));
    }
    draft.finish();
}

fs::path restore(const fs::path& data, const fs::path& backup, const std::string& actor,
                 const std::function<void()>& last_chance) {
    const auto source = open_for_reading(backup);
    if (const auto problems = find_problems(*source); !problems.empty()) {
        throw std::runtime_error(
            fmt::format("{} fails its check, so nothing was changed: {}", backup.string(), problems.front()));
    }
    const DataFolder folder{data};
    if (exists(folder.database())) last_chance();
    const Draft draft{folder.database()};
    execute(*source, "VACUUM INTO ?", draft.path().string());
    const std::size_t version = schema_version(*source);
    audit(*open_database(draft.path()), actor, "restore", nullptr, fs::absolute(backup).string());
    // The backup itself is the copy from before the migration.
    fs::remove(with_suffix(draft.path(), fmt::format(".schema-{}.bak", version)));
    folder.give_to_owner(draft.path());

    fs::path kept = set_aside(folder.database());
    draft.finish();
    return kept;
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
    std::tm parts{};
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), kStampFormat, gmtime_r(&seconds, &parts))};
}

}  // namespace leyline::server::admin
