#include "server/store/saved_runs.hpp"

#include <fmt/format.h>

#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

using Saved = v1::SavedRun;

// Solo runs and lessons are never refused, since the content limits their places.
constexpr int kMostSavedRuns = 32;

Saved::Kind kind_named(const std::string& name) {
    for (const Saved::Kind kind : {Saved::KIND_DAILY, Saved::KIND_LESSON, Saved::KIND_PARTY}) {
        if (short_name(kind) == name) return kind;
    }
    return Saved::KIND_SOLO;
}

void add_partners(SQLite::Database& db, const PlayerId& player, Saved& run) {
    auto rows = query(db,
                      "SELECT name FROM seats JOIN players ON id = player_id"
                      " WHERE run_id = ? AND player_id != ? AND NOT left_early ORDER BY seat",
                      run.run_id(), player);
    while (rows.executeStep()) run.add_partners(rows.getColumn(0).getString());
}

bool take_the_same_place(const Saved& one, const Saved& other) {
    if (one.mode() != other.mode() || one.kind() != other.kind() || one.kind() == Saved::KIND_PARTY) return false;
    return one.day() == other.day() && (one.kind() != Saved::KIND_LESSON || one.map() == other.map());
}

}  // namespace

std::vector<Saved> saved_runs(SQLite::Database& db, const PlayerId& player) {
    std::vector<Saved> saved;
    auto rows = query(db,
                      "SELECT id, mode, map, difficulty, wave, kind, day, challenge, versus,"
                      " (SELECT count(*) FROM seats WHERE run_id = id) AS players"
                      " FROM seats INDEXED BY seats_by_list JOIN checkpoints USING (run_id) JOIN runs ON id = run_id"
                      " WHERE player_id = ? AND list = 'open' AND NOT left_early AND ended_at IS NULL"
                      " ORDER BY entered DESC, id DESC",
                      player);
    while (rows.executeStep()) {
        Saved& run = saved.emplace_back();
        run.set_run_id(rows.getColumn("id").getString());
        run.set_mode(rows.getColumn("mode").getString());
        run.set_map(rows.getColumn("map").getString());
        run.set_difficulty(rows.getColumn("difficulty").getString());
        run.set_wave(rows.getColumn("wave").getUInt());
        run.set_players(rows.getColumn("players").getUInt());
        run.set_kind(kind_named(rows.getColumn("kind").getString()));
        run.set_day(rows.getColumn("day").getString());
        run.set_challenge(rows.getColumn("challenge").getString());
        run.set_versus(rows.getColumn("versus").getString());
        run.set_daily(!run.day().empty());
        if (run.players() > 1) add_partners(db, player, run);
    }
    return saved;
}

void mark_entered(SQLite::Database& db, const RunId& run, const PlayerId& player) {
    execute(db,
            "UPDATE seats SET entered = 1 + (SELECT ifnull(max(entered), 0) FROM seats INDEXED BY seats_by_list"
            " WHERE player_id = ?2 AND list = 'open') WHERE run_id = ?1 AND +player_id = ?2",
            run, player);
}

std::optional<RunId> find_saved_run(const v1::Profile& profile, std::string_view mode, std::string_view id) {
    for (const Saved& run : profile.saved_runs()) {
        if (run.mode() == mode && (id.empty() || run.run_id() == id)) return RunId{run.run_id()};
    }
    return std::nullopt;
}

OrRejection<std::optional<RunId>> run_replaced_by(const v1::Profile& profile, const Saved& next) {
    for (const Saved& run : profile.saved_runs()) {
        if (take_the_same_place(run, next)) return std::optional{RunId{run.run_id()}};
    }
    const bool limited = next.kind() == Saved::KIND_DAILY || next.kind() == Saved::KIND_PARTY;
    if (limited && profile.saved_runs_size() >= kMostSavedRuns) {
        return reject(v1::Rejection::TOO_MANY_SAVED_RUNS,
                      fmt::format("{} has {} saved runs, and must finish or give up one", profile.name(),
                                  profile.saved_runs_size()));
    }
    return std::optional<RunId>{};
}

}  // namespace leyline::server
