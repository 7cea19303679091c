#include "server/admin/verbs.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "server/accounts/bans.hpp"
#include "server/accounts/player_rows.hpp"
#include "server/admin/backups.hpp"
#include "server/admin/deletion.hpp"
#include "server/admin/export_file.hpp"
#include "server/admin/import.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/database.hpp"
#include "server/store/runs.hpp"
#include "server/store/sql.hpp"
#include "server/store/store.hpp"
#include "shared/core/text.hpp"

namespace leyline::server::admin {
namespace {

constexpr int kRecentRows = 10;

// One request on its way through one verb.
class VerbCall {
public:
    VerbCall(const Target& target, const Json& request)
        : target_(target), request_(request), reader_(open_for_reading(target.database)) {}

    Json status() {
        Json report = rows_of(query(*reader_,
                                    "SELECT id AS realm_id, created_at,"
                                    " (SELECT count(*) FROM players) AS players,"
                                    " (SELECT count(*) FROM v_players WHERE guest) AS guests,"
                                    " (SELECT count(*) FROM runs) AS runs,"
                                    " (SELECT count(*) FROM checkpoints) AS resumable_runs FROM realm"))[0];
        report.update({{"schema", schema_version(*reader_)}, {"database_bytes", database_bytes(target_.database)}});
        report["running"] = target_.live != nullptr;
        if (target_.live != nullptr) report.update(target_.live->status());
        return report;
    }

    Json players() {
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

    Json show() {
        reader_->exec("BEGIN");
        const PlayerId id = player().id;
        Json found = rows_of(query(*reader_,
                                   "SELECT *, EXISTS (SELECT 1 FROM v_bans WHERE player_id = ?1) AS banned"
                                   " FROM v_players WHERE player_id = ?1",
                                   id));
        add_whereabouts(found);
        Json report = found.at(0);
        report["bans"] = rows_of(query(*reader_, "SELECT reason, at, until FROM v_bans WHERE player_id = ?", id));
        report["unlocks"] = rows_of(
            query(*reader_, "SELECT mode, kind, item, level FROM v_unlocks WHERE player_id = ? ORDER BY 1, 2, 3", id));
        report["runs"] = rows_of(query(*reader_,
                                       "SELECT id, mode, map, difficulty, outcome, wave, score, resumable, started_at"
                                       " FROM v_runs WHERE player_id = ? ORDER BY id DESC LIMIT ?",
                                       id, kRecentRows));
        report["ledger"] = rows_of(query(
            *reader_, "SELECT at, currency, amount, reason FROM ledger WHERE player_id = ? ORDER BY id DESC LIMIT ?",
            id, kRecentRows));
        return report;
    }

    Json bans() { return {{"bans", rows_of(query(*reader_, "SELECT * FROM v_bans ORDER BY at"))}}; }

    Json audit_trail() {
        return {{"audit", rows_of(query(*reader_,
                                        "SELECT at, actor, verb, name, detail, player_id FROM"
                                        " (SELECT * FROM v_audit ORDER BY id DESC LIMIT ?) ORDER BY id",
                                        request_.value("limit", -1)))}};
    }

    Json grant() {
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
            execute(db, "INSERT INTO ledger (player_id, currency, amount, reason) VALUES (?, ?, ?, ?)", who.id,
                    currency, amount, reason);
            profile = load_profile(db, who.id);
        });
        if (target_.live != nullptr) target_.live->show_profile(profile);
        return about(who, {{"essence", profile.essence()}, {"coins", profile.coins()}});
    }

    Json ban() {
        const auto [banned, who] = banned_one();
        const std::chrono::seconds length{request_.value("seconds", std::int64_t{0})};
        const std::string detail =
            fmt::format("{}{}{}", who ? "" : text("address") + " ",
                        length.count() > 0 ? fmt::format("for {} s", length.count()) : "for good",
                        text("reason").empty() ? "" : ": " + text("reason"));
        v1::Rejection notice;
        change(who ? &*who : nullptr, detail,
               [&](SQLite::Database& db) { notice = add_ban(db, banned, text("reason"), length); });
        int sent_away = 0;
        for (const Connected& one : connected()) {
            if (who ? one.player != who->id : !std::get<Subnet>(banned).contains(one.address)) continue;
            target_.live->send_away(one.player, notice);
            ++sent_away;
        }
        return about(banned, who, {{"banned", true}, {"sent_away", sent_away}});
    }

    Json unban() {
        const auto [banned, who] = banned_one();
        const std::string name = who ? who->name : text("address");
        change(who ? &*who : nullptr, text("address"), [&](SQLite::Database& db) {
            if (!lift_ban(db, banned)) throw std::runtime_error(name + " has no ban; `bans` lists them");
        });
        return about(banned, who, {{"banned", false}});
    }

    Json kick() {
        RunningServer& server = running_server();
        const Player who = player();
        if (std::ranges::count(connected(), who.id, &Connected::player) == 0) {
            throw std::runtime_error(who.name + " is not online");
        }
        change(&who, text("reason"));
        server.send_away(who.id, kicked(text("reason")));
        return about(who, {{"kicked", true}});
    }

    Json say() {
        RunningServer& server = running_server();
        // Said first: a notice matters most when the database is in trouble.
        server.announce(text("text"));
        try {
            change(nullptr, text("text"));
        } catch (const std::exception& error) {
            throw std::runtime_error(fmt::format("it was said, but is not in the audit table: {}", error.what()));
        }
        return {{"told", connected().size()}};
    }

    Json reset_password() {
        const Player who = player();
        change(&who, "", [&](SQLite::Database& db) {
            execute(db, "UPDATE players SET password_hash = ? WHERE id = ?", text("password_hash"), who.id);
            delete_tokens(db, who.id);
        });
        if (target_.live != nullptr) target_.live->send_away(who.id, kicked("your password was reset"));
        return about(who, Json::object());
    }

    Json export_one() {
        reader_->exec("BEGIN");
        const Player who = player();
        const std::string file = export_player(*reader_, who);
        reader_->exec("COMMIT");
        change(&who, text("file"));
        return about(who, {{"contents", file}});
    }

    Json import_one() {
        try {
            const Arrival arrival = import_player(target_, request_.at("contents").get_ref<const std::string&>(),
                                                  {text("file"), text("actor"), text("name"), text("password_hash")});
            return about(arrival.player, {{"imported", arrival.imported}, {"password_set", arrival.password_set}});
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("cannot import {}: {}", text("file"), error.what()));
        }
    }

    Json delete_one() {
        const Player who = player();
        Lease kept_out;
        if (target_.live != nullptr) kept_out = target_.live->send_away(who.id, kicked("your account was deleted"));
        const Json open_seats = rows_of(query(*reader_,
                                              "SELECT id, seat FROM seats JOIN runs ON id = run_id"
                                              " WHERE player_id = ? AND ended_at IS NULL AND NOT left_early",
                                              who.id));
        for (const Json& held : open_seats) {
            if (target_.live != nullptr) target_.live->vacate({held["id"]}, {held["seat"]});
        }
        change(&who, "", [&](SQLite::Database& db) {
            for (const Json& held : open_seats) std::ignore = give_up_seat(db, {held["id"]}, who.id);
            begin_deletion(db, who.id);
        });
        finish_deletion(target_, who.id);
        return about(who, {{"deleted", true}});
    }

private:
    [[nodiscard]] std::string text(const char* key) const { return request_.value(key, ""); }
    [[nodiscard]] Player player() const { return player_called(*reader_, text("player")); }

    [[nodiscard]] std::vector<Connected> connected() const {
        return target_.live != nullptr ? target_.live->connected() : std::vector<Connected>{};
    }

    [[nodiscard]] RunningServer& running_server() const {
        if (target_.live == nullptr) throw std::runtime_error("the server is not running");
        return *target_.live;
    }

    [[nodiscard]] std::pair<Banned, std::optional<Player>> banned_one() const {
        if (!text("address").empty()) return {parse_subnet(text("address")), std::nullopt};
        const Player who = player();
        return {who.id, who};
    }

    // The change and its line in the audit table are one transaction.
    void change(const Player* who, const std::string& detail, const Target::Work& work = {}) const {
        target_.write([&](SQLite::Database& db) {
            if (work) work(db);
            audit(db, text("actor"), text("verb"), who, detail);
        });
        spdlog::info("admin {}: {} {} {}", printable(text("actor")), text("verb"),
                     who != nullptr ? printable(who->name) : "-", printable(detail));
    }

    void add_whereabouts(Json& players) const {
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

    static v1::Rejection kicked(const std::string& reason) {
        return reject(v1::Rejection::KICKED, "an admin has disconnected you" + (reason.empty() ? "" : ": " + reason));
    }

    static Json about(const Player& who, const Json& facts) {
        Json report{{"name", who.name}, {"player_id", who.id.value}};
        report.update(facts);
        return report;
    }

    static Json about(const Banned& banned, const std::optional<Player>& who, const Json& facts) {
        if (who) return about(*who, facts);
        Json report{{"subnet", to_string(std::get<Subnet>(banned))}};
        report.update(facts);
        return report;
    }

    const Target& target_;
    const Json& request_;
    // Reading goes on beside the server's writer, and never holds it up.
    std::unique_ptr<SQLite::Database> reader_;
};

}  // namespace

Json perform(const Target& target, const Json& request) {
    static const std::map<std::string, Json (VerbCall::*)()> verbs{
        {"status", &VerbCall::status},     {"players", &VerbCall::players},
        {"show", &VerbCall::show},         {"bans", &VerbCall::bans},
        {"audit", &VerbCall::audit_trail}, {"grant", &VerbCall::grant},
        {"ban", &VerbCall::ban},           {"unban", &VerbCall::unban},
        {"kick", &VerbCall::kick},         {"say", &VerbCall::say},
        {"export", &VerbCall::export_one}, {"import", &VerbCall::import_one},
        {"delete", &VerbCall::delete_one}, {"reset-password", &VerbCall::reset_password},
    };
    const auto verb = verbs.find(request.value("verb", ""));
    if (verb == verbs.end()) throw std::runtime_error("the running server does not know this verb; is it older?");
    VerbCall call{target, request};
    return (call.*verb->second)();
}

}  // namespace leyline::server::admin
