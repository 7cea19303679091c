#include "server/admin/restore.hpp"

#include <fmt/format.h>

#include "server/admin/backups.hpp"
#include "server/admin/carry_over.hpp"
#include "server/admin/draft.hpp"
#include "server/admin/rows.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"

namespace leyline::server::admin {
namespace {

// Returns nothing if there was no database.
std::filesystem::path set_aside(const std::filesystem::path& database) {
    const auto now = floor<std::chrono::seconds>(std::chrono::system_clock::now());
    std::filesystem::path kept = with_suffix(database, ".replaced-" + stamp(now));
    while (exists(kept)) kept += "-again";
    const bool had_one = exists(database);
    // A second name, so that the folder is at no moment without a database.
    if (had_one) create_hard_link(database, kept);
    for (const char* log : {"-wal", "-journal"}) {
        if (exists(with_suffix(database, log))) rename(with_suffix(database, log), with_suffix(kept, log));
    }
    remove(with_suffix(database, "-shm"));
    return had_one ? kept : std::filesystem::path{};
}

void carry_over_if_readable(const std::filesystem::path& current, SQLite::Database& db, Restored& restored) {
    try {
        if (!exists(current)) throw std::runtime_error("the folder had no database");
        const auto replaced = open_for_reading(current);
        all_or_nothing(db, [&] { restored.carried = carry_over(*replaced, db, restored.notes); });
    } catch (const std::runtime_error& error) {
        restored.notes.push_back(
            fmt::format("deletions, bans and password resets since the backup are undone, and must be made again: {}",
                        error.what()));
    }
}

}  // namespace

Restored restore(const RestoreRequest& request, const std::function<void()>& last_chance) {
    const auto source = open_for_reading(request.backup);
    if (const auto problems = find_problems(*source); !problems.empty()) {
        throw std::runtime_error(
            fmt::format("{} fails its check, so nothing was changed: {}", request.backup.string(), problems.front()));
    }
    const DataFolder folder{request.data};
    const std::filesystem::path database = weakly_canonical(folder.database());
    if (exists(database)) last_chance();
    const Draft draft{database};
    execute(*source, "VACUUM INTO ?", draft.path().string());

    Restored restored;
    const std::size_t version = schema_version(*source);
    {
        const auto db = open_database(draft.path(), request.keep_schema ? migrations().first(version) : migrations());
        carry_over_if_readable(database, *db, restored);
        audit(*db, request.actor, "restore", nullptr, absolute(request.backup).string());
    }
    // The backup itself is the copy from before the migration.
    remove(with_suffix(draft.path(), fmt::format(".schema-{}.bak", version)));
    folder.give_to_owner(draft.path());
    if (!exists(folder.path() / "server.crt")) {
        restored.notes.emplace_back(
            "the folder has no server.crt. Unless `certificate` is set, the server will make a new one, and guests "
            "cannot sign in to it: copy server.crt and server.key from the old folder before you start it");
    }
    restored.replaced = set_aside(database);
    draft.finish();
    return restored;
}

}  // namespace leyline::server::admin
