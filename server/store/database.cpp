#include "server/store/database.hpp"

#include <spdlog/spdlog.h>

#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

constexpr int kApplicationId = 0x4c45594c;  // "LEYL"
constexpr int kStartUpPatienceMs = 10'000;

// Read-only, because closing a writable connection would fold a leftover WAL into a file that we may have to refuse.
std::size_t probe_version(const std::filesystem::path& file, std::size_t newest_known) {
    if (!std::filesystem::exists(file)) return 0;
    SQLite::Database db{file.string(), SQLite::OPEN_READONLY, kStartUpPatienceMs};
    if (db.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0) return 0;
    const std::size_t version = schema_version(db, newest_known);
    const std::string health = db.execAndGet("PRAGMA quick_check(1)").getString();
    if (health != "ok") throw std::runtime_error("it is damaged: " + health);
    return version;
}

void back_up(SQLite::Database& db, const std::filesystem::path& file, std::size_t version) {
    const std::string backup = fmt::format("{}.schema-{}.bak", file.string(), version);
    const std::string draft = backup + ".tmp";
    std::filesystem::remove(draft);
    execute(db, "VACUUM INTO ?", draft);
    std::filesystem::rename(draft, backup);
    spdlog::info("kept a copy of the database as {}", backup);
}

// All steps share one transaction, so that a failed upgrade leaves a file that the older release still opens.
void migrate(SQLite::Database& db, std::span<const EmbeddedFile> steps, std::size_t from) {
    db.exec("BEGIN IMMEDIATE");
    for (std::size_t done = from; done < steps.size(); ++done) {
        const EmbeddedFile& step = steps[done];
        try {
            if (!step.name.starts_with(fmt::format("{:04}_", done + 1)))
                throw std::logic_error("it is out of sequence");
            db.exec(std::string{step.text});
        } catch (const std::exception& error) {
            throw std::runtime_error(fmt::format("migration {} failed: {}", step.name, error.what()));
        }
    }
    if (from == 0) execute(db, "INSERT INTO realm (id) VALUES (?)", new_uuid());
    db.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT", kApplicationId, steps.size()));
}

}  // namespace

std::size_t schema_version(SQLite::Database& db, std::size_t newest_known) {
    if (db.execAndGet("PRAGMA application_id").getInt() != kApplicationId) {
        throw std::runtime_error("it is not a Leyline database");
    }
    const std::size_t version = db.execAndGet("PRAGMA user_version").getUInt();
    if (version > newest_known) {
        throw std::runtime_error(
            fmt::format("it is from a newer Leyline (schema {}; this one knows up to {})", version, newest_known));
    }
    return version;
}

std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                std::span<const EmbeddedFile> steps) {
    try {
        const std::size_t version = probe_version(file, steps.size());
        auto db = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                     kStartUpPatienceMs);
        db->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
        if (version < steps.size()) {
            if (version > 0) back_up(*db, file, version);
            migrate(*db, steps, version);
        }
        return db;
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("cannot use {}: {}", file.string(), error.what()));
    }
}

}  // namespace leyline::server
