#include "leyline/v1/tanabata/progress.pb.h"
#include "server/progress/registry.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

std::string load_tanabata(SQLite::Database& db, const PlayerId& player) {
    v1::tanabata::Progress progress;
    for (auto rows =
             query(db, "SELECT difficulty, waves, health, won FROM tanabata_records WHERE player_id = ?", player);
         rows.executeStep();) {
        v1::tanabata::Record& best = *progress.add_records();
        best.set_difficulty(rows.getColumn("difficulty").getString());
        best.set_waves(rows.getColumn("waves").getUInt());
        best.set_health(rows.getColumn("health").getUInt());
        best.set_won(rows.getColumn("won").getInt() != 0);
    }
    auto lessons =
        query(db, "SELECT item FROM unlocks WHERE player_id = ? AND mode = 'tanabata' AND kind = 'lesson'", player);
    while (lessons.executeStep()) progress.add_lessons(lessons.getColumn(0).getString());
    return progress.SerializeAsString();
}

void record_tanabata(SQLite::Database& db, const PlayerId& player, const std::optional<RunId>& /*run*/,
                     const std::string& detail) {
    v1::tanabata::ProgressChange change;
    if (!change.ParseFromString(detail)) throw std::logic_error("not a Tanabata ProgressChange");
    for (const v1::tanabata::Record& best : change.records()) {
        execute(db,
                "INSERT INTO tanabata_records (player_id, difficulty, waves, health, won) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT DO UPDATE SET waves = excluded.waves, health = excluded.health,"
                " won = max(won, excluded.won), at = excluded.at"
                " WHERE (excluded.waves, excluded.health) > (waves, health)",
                player, best.difficulty(), best.waves(), best.health(), static_cast<int>(best.won()));
    }
    for (const std::string& lesson : change.lessons()) {
        execute(db, "INSERT OR IGNORE INTO unlocks (player_id, mode, kind, item) VALUES (?, 'tanabata', 'lesson', ?)",
                player, lesson);
    }
}

}  // namespace

ModeProgress tanabata_progress() { return {"tanabata", load_tanabata, record_tanabata}; }

}  // namespace leyline::server
