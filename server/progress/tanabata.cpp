#include <fmt/format.h>
#include <fmt/ranges.h>

#include "leyline/v1/tanabata/progress.pb.h"
#include "server/progress/registry.hpp"
#include "server/store/rankings.hpp"
#include "server/store/sql.hpp"
#include "shared/content/enum_names.hpp"

namespace leyline::server {
namespace {

void load_board_records(SQLite::Database& db, const PlayerId& player, v1::tanabata::Progress& progress) {
    auto rows = query(db,
                      "SELECT map, difficulty, waves, health, won, endless_waves, points FROM tanabata_board_records"
                      " WHERE player_id = ?",
                      player);
    while (rows.executeStep()) {
        v1::tanabata::BoardRecord& best = *progress.add_board_records();
        best.set_map(rows.getColumn("map").getString());
        best.set_difficulty(rows.getColumn("difficulty").getString());
        best.set_waves(rows.getColumn("waves").getUInt());
        best.set_health(rows.getColumn("health").getUInt());
        best.set_won(rows.getColumn("won").getInt() != 0);
        best.set_endless_waves(rows.getColumn("endless_waves").getUInt());
        best.set_points(rows.getColumn("points").getUInt());
    }
}

void load_tanabata_unlocks(SQLite::Database& db, const PlayerId& player, v1::tanabata::Progress& progress) {
    auto rows = query(db, "SELECT kind, item FROM unlocks WHERE player_id = ? AND mode = 'tanabata'", player);
    while (rows.executeStep()) {
        const std::string kind = rows.getColumn("kind").getString();
        const std::string item = rows.getColumn("item").getString();
        if (kind == "lesson") progress.add_lessons(item);
        if (kind == "achievement") progress.add_achievements(item);
        for (int number = v1::tanabata::UnlockKind_MIN; number <= v1::tanabata::UnlockKind_MAX; ++number) {
            const auto bought = static_cast<v1::tanabata::UnlockKind>(number);
            if (kind != short_name(bought)) continue;
            v1::tanabata::Purchase& purchase = *progress.add_purchases();
            purchase.set_kind(bought);
            purchase.set_id(item);
        }
    }
}

void load_blueprints(SQLite::Database& db, const PlayerId& player, v1::tanabata::Progress& progress) {
    auto rows =
        query(db, "SELECT map, title, hexes FROM tanabata_blueprints WHERE player_id = ? ORDER BY map, title", player);
    while (rows.executeStep()) {
        v1::tanabata::Blueprint& blueprint = *progress.add_blueprints();
        blueprint.set_map(rows.getColumn("map").getString());
        blueprint.set_name(rows.getColumn("title").getString());
        const std::string hexes = rows.getColumn("hexes").getString();
        auto numbers = query(db, "SELECT value FROM json_each(?)", hexes);
        while (numbers.executeStep()) blueprint.add_hexes(numbers.getColumn(0).getInt());
    }
}

void record_board(SQLite::Database& db, const PlayerId& player, const v1::tanabata::BoardRecord& best) {
    execute(db,
            "INSERT INTO tanabata_board_records (player_id, map, difficulty, waves, health, won, endless_waves, points)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET waves = max(waves, excluded.waves),"
            " health = iif((excluded.waves, excluded.health) > (waves, health), excluded.health, health),"
            " won = max(won, excluded.won), endless_waves = max(endless_waves, excluded.endless_waves),"
            " points = max(points, excluded.points), at = excluded.at"
            " WHERE (excluded.waves, excluded.health) > (waves, health) OR excluded.won > won"
            " OR excluded.endless_waves > endless_waves OR excluded.points > points",
            player, best.map(), best.difficulty(), best.waves(), best.health(), static_cast<int>(best.won()),
            best.endless_waves(), best.points());
}

void post_win(SQLite::Database& db, const PlayerId& player, const RunId& run, const v1::tanabata::WinScore& win) {
    if (query_text(db, "SELECT id FROM runs WHERE id = ? AND practice", run)) return;
    v1::Score score;
    score.set_board(win.board());
    score.set_value(win.score());
    score.set_tiebreak(win.health());
    post_score(db, player, "tanabata", score, run, Ticks{static_cast<int>(win.ticks())});
}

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
    load_board_records(db, player, progress);
    load_tanabata_unlocks(db, player, progress);
    load_blueprints(db, player, progress);
    return progress.SerializeAsString();
}

void record_tanabata(SQLite::Database& db, const PlayerId& player, const std::optional<RunId>& run,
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
    if (change.has_win_score() && run) post_win(db, player, *run, change.win_score());
    for (const v1::tanabata::BoardRecord& best : change.board_records()) record_board(db, player, best);
    const auto unlock = [&](std::string_view kind, const std::string& item) {
        execute(db, "INSERT OR IGNORE INTO unlocks (player_id, mode, kind, item) VALUES (?, 'tanabata', ?, ?)", player,
                kind, item);
    };
    for (const std::string& lesson : change.lessons()) unlock("lesson", lesson);
    for (const std::string& achievement : change.achievements()) unlock("achievement", achievement);
    for (const v1::tanabata::Purchase& purchase : change.purchases())
        unlock(short_name(purchase.kind()), purchase.id());
    for (const v1::tanabata::Blueprint& blueprint : change.saved_blueprints()) {
        execute(db, "INSERT OR REPLACE INTO tanabata_blueprints (player_id, map, title, hexes) VALUES (?, ?, ?, ?)",
                player, blueprint.map(), blueprint.name(), fmt::format("[{}]", fmt::join(blueprint.hexes(), ",")));
    }
    for (const v1::tanabata::Blueprint& blueprint : change.deleted_blueprints()) {
        execute(db, "DELETE FROM tanabata_blueprints WHERE player_id = ? AND map = ? AND title = ?", player,
                blueprint.map(), blueprint.name());
    }
}

}  // namespace

ModeProgress tanabata_progress() { return {"tanabata", load_tanabata, record_tanabata}; }

}  // namespace leyline::server
