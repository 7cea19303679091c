#include "server/admin/verbs.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "server/accounts/player_rows.hpp"
#include "server/accounts/standing.hpp"
#include "server/admin/backups.hpp"
#include "server/admin/deletion.hpp"
#include "server/admin/export_file.hpp"
#include "server/admin/import.hpp"
#include "server/admin/verb_call.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "server/store/store.hpp"

namespace leyline::server::admin {
namespace {

constexpr int kRecentRows = 10;

}  // namespace

Json VerbCall::status() {
    Json report =
        rows_of(query(*reader_,
                      "SELECT id AS realm_id, created_at,"
                      " (SELECT count(*) FROM players) AS players,"
                      " (SELECT count(*) FROM v_players WHERE guest) AS guests,"
                      " (SELECT count(*) FROM runs) AS runs,"
                      " (SELECT count(*) FROM checkpoints) AS resumable_runs,"
                      " (SELECT count(*) FROM reports WHERE closed_at IS NULL) AS open_reports FROM realm"))[0];
    report.update({{"schema", schema_version(*reader_)}, {"database_bytes", database_bytes(target_.database)}});
    report["running"] = target_.live != nullptr;
    if (target_.live != nullptr) report.update(target_.live->status());
    return report;
}

Json VerbCall::players() {
    Json online_ids = Json::array();
    for (const Connected& one : connected()) online_ids.push_back(one.player.value);
    const OrRejection<Name> wanted = parse_name(text("search"));
    Json found = rows_of(query(*reader_,
                               "SELECT name, essence, coins, password_hash IS NULL AS guest,"
                               " id IN (SELECT player_id FROM v_bans WHERE player_id IS NOT NULL) AS banned,"
                               " last_seen_at, id AS player_id FROM players"
                               " WHERE instr(name_key, ?) AND (NOT ? OR id IN (SELECT value FROM json_each(?)))"
                               " ORDER BY last_seen_at DESC, name LIMIT ?",
                               rejection_in(wanted) ? text("search") : std::get<Name>(wanted).key,
                               request_.value("online", false), online_ids.dump(), request_.value("limit", -1)));
    add_whereabouts(found);
    return {{"players", std::move(found)}};
}

Json VerbCall::show() {
    reader_->exec("BEGIN");
    const PlayerId id = player().id;
    Json found = rows_of(query(*reader_,
                               "SELECT *, EXISTS (SELECT 1 FROM v_bans WHERE player_id = ?1) AS banned"
                               " FROM v_players WHERE player_id = ?1",
                               id));
    add_whereabouts(found);
    Json report = found.at(0);
    report["bans"] = rows_of(query(*reader_, "SELECT reason, at, until FROM v_bans WHERE player_id = ?", id));
    report["role"] = is_moderator(*reader_, id) ? "moderator" : "player";
    report["mutes"] = rows_of(query(*reader_, "SELECT reason, at, until FROM v_mutes WHERE player_id = ?", id));
    report["reports"] = rows_of(query(
        *reader_,
        "SELECT id, at, reporter, reason, text, outcome FROM v_reports WHERE player_id = ? ORDER BY id DESC LIMIT ?",
        id, kRecentRows));
    report["addresses"] =
        rows_of(query(*reader_, "SELECT address, at FROM addresses WHERE player_id = ? ORDER BY at DESC", id));
    report["unlocks"] = rows_of(
        query(*reader_, "SELECT mode, kind, item, level FROM v_unlocks WHERE player_id = ? ORDER BY 1, 2, 3", id));
    report["runs"] = rows_of(query(*reader_,
                                   "SELECT id, mode, map, difficulty, outcome, wave, score, resumable, started_at"
                                   " FROM v_runs WHERE player_id = ? ORDER BY id DESC LIMIT ?",
                                   id, kRecentRows));
    report["ledger"] = rows_of(
        query(*reader_, "SELECT at, currency, amount, reason FROM ledger WHERE player_id = ? ORDER BY id DESC LIMIT ?",
              id, kRecentRows));
    return report;
}

Json VerbCall::audit_trail() {
    return {{"audit", rows_of(query(*reader_,
                                    "SELECT at, actor, verb, name, detail, player_id FROM"
                                    " (SELECT * FROM v_audit ORDER BY id DESC LIMIT ?) ORDER BY id",
                                    request_.value("limit", -1)))}};
}

Json VerbCall::grant() {
    const Player who = player();
    const std::string currency = text("currency");
    const auto amount = request_.at("amount").get<std::int64_t>();
    const std::string reason = text("reason").empty() ? "admin" : "admin:" + text("reason");
    v1::Profile profile;
    change(&who, fmt::format("{:+} {} ({})", amount, currency, reason), [&](SQLite::Database& db) {
        profile = load_profile(db, who.id);
        const std::int64_t balance = currency == "coins" ? profile.coins() : profile.essence();
        if (balance + amount < 0) {
            throw std::runtime_error(fmt::format("{} has only {} {}", who.name, balance, currency));
        }
        execute(db, "INSERT INTO ledger (player_id, currency, amount, reason) VALUES (?, ?, ?, ?)", who.id, currency,
                amount, reason);
        profile = load_profile(db, who.id);
    });
    if (target_.live != nullptr) target_.live->show_profile(profile);
    return about(who, {{"essence", profile.essence()}, {"coins", profile.coins()}});
}

Json VerbCall::say() {
    running_server().announce(text("text"));
    audit_afterwards(text("text"));
    return {{"told", connected().size()}};
}

Json VerbCall::stop() {
    if (request_.value("cancel", false)) {
        if (!running_server().call_off_stop()) throw std::runtime_error("no stop is set");
        audit_afterwards("called off");
    } else {
        running_server().stop_in(length(), text("reason"));
        audit_afterwards(
            fmt::format("in {} s{}{}", length().count(), text("reason").empty() ? "" : ": ", text("reason")));
    }
    return {{"stops_in_seconds", request_.value("cancel", false) ? Json{} : Json(length().count())},
            {"told", connected().size()}};
}

Json VerbCall::reset_password() {
    const Player who = player();
    const bool must_change = request_.value("must_change", true);
    change(&who, "", [&](SQLite::Database& db) { replace_password(db, who.id, text("password_hash"), must_change); });
    if (target_.live != nullptr) target_.live->send_away(who.id, kicked("your password was reset"));
    return about(who, {{"must_change", must_change}});
}

Json VerbCall::add_player() {
    const Name name = value_or_throw(parse_name(text("name")));
    const bool must_change = request_.value("must_change", false);
    Player who{{}, name.shown};
    change(&who, "", [&](SQLite::Database& db) {
        who.id = value_or_throw(add_named_player(db, name, text("password_hash")));
        replace_password(db, who.id, text("password_hash"), must_change);
        set_allowed(db, who.id, true);
    });
    return about(who, {{"must_change", must_change}});
}

Json VerbCall::rename() {
    const Player who = player();
    const Name name = value_or_throw(parse_name(text("name")));
    v1::Profile profile;
    change(&who, "to " + name.shown, [&](SQLite::Database& db) {
        if (const Verdict taken = rename_player(db, who.id, name)) throw std::runtime_error(taken->detail());
        profile = load_profile(db, who.id);
    });
    if (target_.live != nullptr) target_.live->show_profile(profile);
    return about({who.id, name.shown}, {{"was", who.name}});
}

Json VerbCall::export_one() {
    reader_->exec("BEGIN");
    const Player who = player();
    const std::string file = export_player(*reader_, who);
    reader_->exec("COMMIT");
    change(&who, text("file"));
    return about(who, {{"contents", file}});
}

Json VerbCall::import_one() {
    try {
        const Arrival arrival = import_player(target_, request_.at("contents").get_ref<const std::string&>(),
                                              {text("file"), text("actor"), text("name"), text("password_hash")});
        return about(arrival.player, {{"imported", arrival.imported}, {"password_set", arrival.password_set}});
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot import {}: {}", text("file"), error.what()));
    }
}

Json VerbCall::delete_one() {
    const Player who = player();
    Lease kept_out;
    if (target_.live != nullptr) kept_out = target_.live->send_away(who.id, kicked("your account was deleted"));
    begin_deletion(target_, who, text("actor"));
    finish_deletion(target_, who.id);
    return about(who, {{"deleted", true}});
}

void VerbCall::add_whereabouts(Json& players) const {
    std::map<std::string, Connected> online;
    for (const Connected& one : connected()) online.emplace(one.player.value, one);
    for (Json& row : players) {
        for (const char* flag : {"guest", "banned"}) row[flag] = row[flag] != 0;
        const auto found = online.find(row["player_id"]);
        row.update({{"online", found != online.end()}, {"address", {}}, {"mode", {}}, {"round_trip_ms", {}}});
        if (found == online.end()) continue;
        const Connected& one = found->second;
        row.update({{"address", to_string(one.address)}, {"round_trip_ms", one.round_trip.count()}});
        if (!one.mode.empty()) row["mode"] = one.mode;
    }
}

Json perform(const Target& target, const Json& request) {
    static const std::map<std::string, Json (VerbCall::*)()> verbs{
        {"status", &VerbCall::status},     {"players", &VerbCall::players},
        {"show", &VerbCall::show},         {"bans", &VerbCall::bans},
        {"audit", &VerbCall::audit_trail}, {"grant", &VerbCall::grant},
        {"ban", &VerbCall::ban},           {"unban", &VerbCall::unban},
        {"kick", &VerbCall::kick},         {"say", &VerbCall::say},
        {"export", &VerbCall::export_one}, {"import", &VerbCall::import_one},
        {"delete", &VerbCall::delete_one}, {"reset-password", &VerbCall::reset_password},
        {"stop", &VerbCall::stop},         {"add-player", &VerbCall::add_player},
        {"rename", &VerbCall::rename},     {"chat", &VerbCall::chat},
        {"reports", &VerbCall::reports},   {"dismiss", &VerbCall::dismiss},
        {"mute", &VerbCall::mute},         {"unmute", &VerbCall::unmute},
        {"mutes", &VerbCall::mutes},       {"allow", &VerbCall::allow},
        {"disallow", &VerbCall::disallow}, {"role", &VerbCall::role},
        {"unrank", &VerbCall::unrank},
    };
    const auto verb = verbs.find(request.value("verb", ""));
    if (verb == verbs.end()) throw std::runtime_error("the running server does not know this verb; is it older?");
    VerbCall call{target, request};
    return (call.*verb->second)();
}

}  // namespace leyline::server::admin
