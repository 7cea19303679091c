#include "server/store/database.hpp"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include "server/store/sql.hpp"
#include "server/text/unicode.hpp"
#include "shared/core/files.hpp"

namespace leyline::server {
namespace {

constexpr int kApplicationId = 0x4c45594c;  // "LEYL"
constexpr int kOpeningPatienceMs = 10'000;

template <typename Use>
auto naming_the_file(const std::filesystem::path& file, Use use) {
    try {
        return use();
    } catch (const std::exception& error) {
        // SQLite calls it an I/O error when there is no room for its shared memory.
        constexpr std::uintmax_t kRoomToOpen = 64 << 10;
        std::error_code unknown;
        const bool full = space(absolute(file).parent_path(), unknown).available < kRoomToOpen;
        throw std::runtime_error(
            fmt::format("cannot use {}: {}{}", file.string(), error.what(), full ? "; its disk is full" : ""));
    }
}

// Null if the file holds no tables.
std::unique_ptr<SQLite::Database> open_to_look(const std::filesystem::path& file) {
    // SQLite would delete the log beside an empty file, and that may be all that is left of a realm.
    if (!exists(file) || file_size(file) == 0) return nullptr;
    // Read-only, because closing a writable connection would fold a leftover log into a file that we may have to
    // refuse. But only a writer can undo a kill during the switch to that log, which leaves a rollback journal.
    const bool cut_short = std::filesystem::exists(file.string() + "-journal");
    auto db = std::make_unique<SQLite::Database>(
        file.string(), cut_short ? SQLite::OPEN_READWRITE : SQLite::OPEN_READONLY, kOpeningPatienceMs);
    const bool empty = db->execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
    return empty ? nullptr : std::move(db);
}

std::size_t probe_version(const std::filesystem::path& file, std::size_t newest_known) {
    const auto db = open_to_look(file);
    if (!db) return 0;
    const std::size_t version = schema_version(*db, newest_known);
    const std::string health = db->execAndGet("PRAGMA quick_check(1)").getString();
    if (health != "ok") throw std::runtime_error("it is damaged: " + health);
    return version;
}

void back_up(SQLite::Database& db, const std::filesystem::path& file, std::size_t version) {
    const std::string backup = fmt::format("{}.schema-{}.bak", file.string(), version);
    const std::string draft = backup + ".tmp";
    std::filesystem::remove(draft);
    write_file(draft, "", Readers::OwnerOnly);
    execute(db, "VACUUM INTO ?", draft);
    std::filesystem::rename(draft, backup);
    spdlog::info("kept a copy of the database as {}", backup);
}

void sql_name_skeleton(sqlite3_context* call, int /*count*/, sqlite3_value** arguments) {
    try {
        const auto* name = reinterpret_cast<const char*>(sqlite3_value_text(arguments[0]));
        sqlite3_result_text(call, skeleton_of(name != nullptr ? name : "").c_str(), -1, SQLITE_TRANSIENT);
    } catch (const std::exception& error) {
        sqlite3_result_error(call, error.what(), -1);
    }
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

bool holds_realm(const std::filesystem::path& file) {
    return naming_the_file(file, [&] { return open_to_look(file) != nullptr; });
}

std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                std::span<const EmbeddedFile> steps) {
    return naming_the_file(file, [&] {
        const std::size_t version = probe_version(file, steps.size());
        // It will hold password hashes. SQLite gives its log the same mode.
        if (!exists(file)) write_file(file, "", Readers::OwnerOnly);
        auto db = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE, kOpeningPatienceMs);
        db->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
        // Expired chat and deleted players must not linger in free pages.
        db->exec("PRAGMA secure_delete = ON");
        if (version < steps.size()) {
            if (version > 0) back_up(*db, file, version);
            migrate(*db, steps);
        }
        return db;
    });
}

std::unique_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& file) {
    // Only SQLite may open the file: closing any other descriptor of it drops every lock that this process holds on it.
    sqlite3* trial = nullptr;
    const bool opens = sqlite3_open_v2(file.string().c_str(), &trial, SQLITE_OPEN_READONLY, nullptr) == SQLITE_OK;
    const int cause = sqlite3_system_errno(trial);
    sqlite3_close(trial);
    if (!opens) throw std::system_error(cause, std::system_category(), "cannot read " + file.string());
    return naming_the_file(file, [&] {
        if (file_size(file) == 0) throw std::runtime_error("it is empty");
        auto db = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READONLY, kOpeningPatienceMs);
        std::ignore = schema_version(*db);
        return db;
    });
}

std::unique_ptr<SQLite::Database> open_in_memory(std::size_t version) {
    auto db = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    db->exec("PRAGMA foreign_keys = ON");
    migrate(*db, migrations().first(version));
    return db;
}

void migrate(SQLite::Database& db, std::span<const EmbeddedFile> steps) {
    db.createFunction("name_skeleton", 1, true, nullptr, sql_name_skeleton);
    db.exec("BEGIN IMMEDIATE");
    const std::size_t from = db.execAndGet("PRAGMA user_version").getUInt();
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

}  // namespace leyline::server
