#include <map>

#include "leyline/v1/arcanum/progress.pb.h"
#include "server/progress/registry.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

std::string load_arcanum(SQLite::Database& db, const PlayerId& player) {
    v1::arcanum::Progress progress;
    const std::map<std::string, google::protobuf::RepeatedPtrField<std::string>*> lists{
        {"rune", progress.mutable_runes()},
        {"map", progress.mutable_opened_maps()},
        {"enemy", progress.mutable_enemies()},
        {"challenge", progress.mutable_challenges()},
        {"achievement", progress.mutable_achievements()},
        {"boon", progress.mutable_boons()},
        {"trophy", progress.mutable_trophies()}};
    auto unlocks = query(db, "SELECT kind, item FROM unlocks WHERE player_id = ? AND mode = 'arcanum'", player);
    while (unlocks.executeStep()) {
        const auto list = lists.find(unlocks.getColumn(0).getString());
        if (list != lists.end()) list->second->Add(unlocks.getColumn(1).getString());
    }

    auto choices = query(db, "SELECT slot, item FROM arcanum_choices WHERE player_id = ?", player);
    while (choices.executeStep()) {
        v1::arcanum::Choice& choice = *progress.add_choices();
        choice.set_slot(choices.getColumn(0).getString());
        choice.set_item(choices.getColumn(1).getString());
    }
    progress.set_all_towers(query_text(db, "SELECT 1 FROM arcanum_all_towers WHERE player_id = ?", player).has_value());

    auto stories = query(db, "SELECT story FROM arcanum_stories WHERE player_id = ?", player);
    while (stories.executeStep()) progress.add_stories(stories.getColumn(0).getString());

    auto records =
        query(db, "SELECT map, difficulty, stars, endless_waves FROM arcanum_records WHERE player_id = ?", player);
    while (records.executeStep()) {
        v1::arcanum::Record& record = *progress.add_records();
        record.set_map(records.getColumn(0).getString());
        record.set_difficulty(records.getColumn(1).getString());
        record.set_stars(records.getColumn(2).getUInt());
        record.set_endless_waves(records.getColumn(3).getUInt());
    }
    return progress.SerializeAsString();
}

void record_arcanum(SQLite::Database& db, const PlayerId& player, const std::optional<RunId>& /*run*/,
                    const std::string& detail) {
    v1::arcanum::ProgressChange change;
    if (!change.ParseFromString(detail)) throw std::logic_error("not an Arcanum ProgressChange");
    const auto unlock = [&](std::string_view kind, const std::string& item) {
        execute(db, "INSERT OR IGNORE INTO unlocks (player_id, mode, kind, item) VALUES (?, 'arcanum', ?, ?)", player,
                kind, item);
    };
    for (const std::string& rune : change.runes()) unlock("rune", rune);
    for (const std::string& map : change.opened_maps()) unlock("map", map);
    for (const std::string& difficulty : change.opened_difficulties()) unlock("difficulty", difficulty);
    for (const std::string& enemy : change.enemies()) unlock("enemy", enemy);
    for (const std::string& challenge : change.challenges()) unlock("challenge", challenge);
    for (const std::string& achievement : change.achievements()) unlock("achievement", achievement);
    for (const std::string& boon : change.boons()) unlock("boon", boon);
    for (const std::string& trophy : change.trophies()) unlock("trophy", trophy);
    for (const v1::arcanum::Choice& choice : change.choices()) {
        execute(db, "INSERT OR REPLACE INTO arcanum_choices (player_id, slot, item) VALUES (?, ?, ?)", player,
                choice.slot(), choice.item());
    }
    for (const std::string& story : change.stories()) {
        execute(db, "INSERT OR IGNORE INTO arcanum_stories (player_id, story) VALUES (?, ?)", player, story);
    }
    for (const v1::arcanum::Record& record : change.records()) {
        execute(db,
                "INSERT INTO arcanum_records (player_id, map, difficulty, stars, endless_waves) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars),"
                " endless_waves = max(endless_waves, excluded.endless_waves),"
                " at = iif(excluded.stars > stars, excluded.at, at)",
                player, record.map(), record.difficulty(), record.stars(), record.endless_waves());
    }
}

}  // namespace

ModeProgress arcanum_progress() { return {"arcanum", load_arcanum, record_arcanum}; }

}  // namespace leyline::server
