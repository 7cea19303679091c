#include "leyline/v1/fishing/progress.pb.h"
#include "server/progress/registry.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

namespace lake = v1::fishing;

void load_angler(SQLite::Database& db, const PlayerId& player, lake::Progress& progress) {
    auto row = query(db, "SELECT * FROM fishing_anglers WHERE player_id = ?", player);
    if (!row.executeStep()) return;
    lake::Angler& angler = *progress.mutable_angler();
    angler.set_rod(row.getColumn("rod").getString());
    angler.set_lure(row.getColumn("lure").getString());
    angler.set_tuning(row.getColumn("tuning").getString());
    angler.set_day(row.getColumn("day").getString());
    angler.set_week(row.getColumn("week").getString());
    angler.set_last_catch_day(row.getColumn("last_catch_day").getString());
    angler.set_streak_days(row.getColumn("streak_days").getUInt());
    angler.set_night_catches(row.getColumn("night_catches").getUInt());
    angler.set_bosses(row.getColumn("bosses").getUInt());
    angler.set_snaps(row.getColumn("snaps").getUInt());
    angler.set_quests_finished(row.getColumn("quests_finished").getUInt());
    angler.set_reel(row.getColumn("reel").getString());
    angler.set_line(row.getColumn("line").getString());
    angler.set_bait(row.getColumn("bait").getString());
    angler.set_drag(row.getColumn("drag").getUInt());
    angler.set_water(row.getColumn("water").getString());
}

void load_fishing_unlocks(SQLite::Database& db, const PlayerId& player, lake::Progress& progress) {
    auto rows = query(db, "SELECT kind, item, level FROM unlocks WHERE player_id = ? AND mode = 'fishing'", player);
    while (rows.executeStep()) {
        const std::string kind = rows.getColumn(0).getString();
        if (kind == "achievement") progress.add_achievements(rows.getColumn(1).getString());
        if (kind == "hint") progress.add_hints(rows.getColumn(1).getString());
        if (kind != "tackle") continue;
        lake::OwnedItem& item = *progress.add_tackle();
        item.set_id(rows.getColumn(1).getString());
        item.set_level(rows.getColumn(2).getUInt());
    }
}

void load_record_book(SQLite::Database& db, const PlayerId& player, lake::Progress& progress) {
    auto rows = query(db,
                      "SELECT species, caught, best_grams, shiny, best_water, best_day, flawless FROM fishing_records"
                      " WHERE player_id = ?",
                      player);
    while (rows.executeStep()) {
        lake::Record& record = *progress.add_records();
        record.set_id(rows.getColumn(0).getString());
        record.set_caught(rows.getColumn(1).getUInt());
        record.set_best_grams(rows.getColumn(2).getUInt());
        record.set_shiny(rows.getColumn(3).getInt() != 0);
        record.set_best_water(rows.getColumn(4).getString());
        record.set_best_day(rows.getColumn(5).getString());
        record.set_flawless(rows.getColumn(6).getUInt());
    }
}

void load_quests(SQLite::Database& db, const PlayerId& player, lake::Progress& progress) {
    auto rows =
        query(db, "SELECT quest, period, amount, finished FROM fishing_quests WHERE player_id = ? AND period IN (?, ?)",
              player, progress.angler().day(), progress.angler().week());
    while (rows.executeStep()) {
        lake::QuestProgress& quest = *progress.add_quests();
        quest.set_id(rows.getColumn(0).getString());
        quest.set_period(rows.getColumn(1).getString());
        quest.set_amount(rows.getColumn(2).getUInt());
        quest.set_finished(rows.getColumn(3).getInt() != 0);
        auto species =
            query(db, "SELECT species FROM fishing_quest_species WHERE player_id = ? AND period = ? AND quest = ?",
                  player, quest.period(), quest.id());
        while (species.executeStep()) quest.add_species(species.getColumn(0).getString());
    }
}

void load_requests(SQLite::Database& db, const PlayerId& player, lake::Progress& progress) {
    auto rows = query(db, "SELECT request, amount, finished FROM fishing_requests WHERE player_id = ?", player);
    while (rows.executeStep()) {
        lake::RequestProgress& request = *progress.add_requests();
        request.set_id(rows.getColumn(0).getString());
        request.set_amount(rows.getColumn(1).getUInt());
        request.set_finished(rows.getColumn(2).getInt() != 0);
    }
}

void load_trophy_room(SQLite::Database& db, const PlayerId& player, lake::Progress& progress) {
    auto rows =
        query(db, "SELECT water, caught, best_grams, first_day FROM fishing_trophies WHERE player_id = ?", player);
    while (rows.executeStep()) {
        lake::Trophy& trophy = *progress.add_trophies();
        trophy.set_id(rows.getColumn(0).getString());
        trophy.set_caught(rows.getColumn(1).getUInt());
        trophy.set_best_grams(rows.getColumn(2).getUInt());
        trophy.set_first_day(rows.getColumn(3).getString());
    }
    auto finds = query(db, "SELECT find, found FROM fishing_finds WHERE player_id = ?", player);
    while (finds.executeStep()) {
        lake::FindRecord& find = *progress.add_finds();
        find.set_id(finds.getColumn(0).getString());
        find.set_found(finds.getColumn(1).getUInt());
    }
}

std::string load_fishing(SQLite::Database& db, const PlayerId& player) {
    lake::Progress progress;
    load_angler(db, player, progress);
    load_fishing_unlocks(db, player, progress);
    load_record_book(db, player, progress);
    load_quests(db, player, progress);
    load_requests(db, player, progress);
    load_trophy_room(db, player, progress);
    return progress.SerializeAsString();
}

void write_angler(SQLite::Database& db, const PlayerId& player, const lake::Angler& angler) {
    execute(db,
            "REPLACE INTO fishing_anglers (player_id, rod, lure, tuning, day, week, last_catch_day, streak_days,"
            " night_catches, bosses, snaps, quests_finished, reel, line, bait, drag, water)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            player, angler.rod(), angler.lure(), angler.tuning(), angler.day(), angler.week(), angler.last_catch_day(),
            angler.streak_days(), angler.night_catches(), angler.bosses(), angler.snaps(), angler.quests_finished(),
            angler.reel(), angler.line(), angler.bait(), angler.drag(), angler.water());
}

void write_quest(SQLite::Database& db, const PlayerId& player, const lake::QuestProgress& quest) {
    execute(db,
            "INSERT INTO fishing_quests (player_id, period, quest, amount, finished) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET amount = excluded.amount, finished = excluded.finished",
            player, quest.period(), quest.id(), quest.amount(), quest.finished());
    for (const std::string& species : quest.species()) {
        execute(db,
                "INSERT OR IGNORE INTO fishing_quest_species (player_id, period, quest, species) VALUES (?, ?, ?, ?)",
                player, quest.period(), quest.id(), species);
    }
}

void write_catch(SQLite::Database& db, const PlayerId& player, const std::optional<RunId>& run,
                 const lake::ProgressChange& change) {
    const lake::Catch& landed = change.landed();
    execute(db,
            "INSERT INTO fishing_catches (player_id, run_id, species, grams, coins, shiny, boss, night, distance, rod,"
            " lure, tuning, ranked, at, water, weather, bait, reel, line, flawless, find)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
            " strftime('%Y-%m-%dT%H:%M:%SZ', ? / 1000, 'unixepoch'),"
            " ?, nullif(?, ''), nullif(?, ''), nullif(?, ''), nullif(?, ''), ?, nullif(?, ''))",
            player, run, landed.species(), landed.grams(), landed.coins(), landed.shiny(), landed.boss(),
            landed.night(), landed.distance(), landed.rod(), landed.lure(), landed.tuning(), landed.ranked(),
            change.unix_ms(), landed.water(), landed.weather(), landed.bait(), landed.reel(), landed.line(),
            landed.flawless(), landed.find());
}

void record_fishing(SQLite::Database& db, const PlayerId& player, const std::optional<RunId>& run,
                    const std::string& detail) {
    lake::ProgressChange change;
    if (!change.ParseFromString(detail)) throw std::logic_error("not a fishing ProgressChange");
    const lake::Progress& changed = change.changed();
    const auto unlock = [&](std::string_view kind, const std::string& item, std::uint32_t level) {
        execute(db,
                "INSERT INTO unlocks (player_id, mode, kind, item, level) VALUES (?, 'fishing', ?, ?, ?)"
                " ON CONFLICT DO UPDATE SET level = max(level, excluded.level)",
                player, kind, item, level);
    };
    write_angler(db, player, changed.angler());
    for (const lake::OwnedItem& item : changed.tackle()) unlock("tackle", item.id(), item.level());
    for (const std::string& achievement : changed.achievements()) unlock("achievement", achievement, 1);
    for (const lake::Record& record : changed.records()) {
        execute(db,
                "REPLACE INTO fishing_records (player_id, species, caught, best_grams, shiny, best_water, best_day,"
                " flawless) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                player, record.id(), record.caught(), record.best_grams(), record.shiny(), record.best_water(),
                record.best_day(), record.flawless());
    }
    for (const std::string& species : changed.hints()) unlock("hint", species, 1);
    for (const lake::RequestProgress& request : changed.requests()) {
        execute(db, "REPLACE INTO fishing_requests (player_id, request, amount, finished) VALUES (?, ?, ?, ?)", player,
                request.id(), request.amount(), request.finished());
    }
    for (const lake::Trophy& trophy : changed.trophies()) {
        execute(
            db,
            "REPLACE INTO fishing_trophies (player_id, water, caught, best_grams, first_day) VALUES (?, ?, ?, ?, ?)",
            player, trophy.id(), trophy.caught(), trophy.best_grams(), trophy.first_day());
    }
    for (const lake::FindRecord& find : changed.finds()) {
        execute(db, "REPLACE INTO fishing_finds (player_id, find, found) VALUES (?, ?, ?)", player, find.id(),
                find.found());
    }
    for (const lake::QuestProgress& quest : changed.quests()) write_quest(db, player, quest);
    if (change.has_landed()) write_catch(db, player, run, change);
}

}  // namespace

ModeProgress fishing_progress() { return {"fishing", load_fishing, record_fishing}; }

}  // namespace leyline::server
