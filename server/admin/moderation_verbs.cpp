// The verbs for dealing with players: chat, reports, mutes, bans, roles, the allow-list and the boards.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "server/accounts/bans.hpp"
#include "server/accounts/standing.hpp"
#include "server/admin/verb_call.hpp"
#include "server/store/rankings.hpp"
#include "server/store/sql.hpp"

namespace leyline::server::admin {
namespace {

std::optional<ReportId> report_named_in(const Json& request) {
    const ReportId id{request.value("report", std::int64_t{0})};
    return id.value != 0 ? std::optional{id} : std::nullopt;
}

std::runtime_error no_such_report(ReportId id) {
    return std::runtime_error(fmt::format("there is no report {}; `reports --all` lists them", id.value));
}

}  // namespace

Json VerbCall::chat() {
    const int limit = request_.value("limit", -1);
    if (text("player").empty()) {
        return {{"chat", rows_of(query(*reader_,
                                       "SELECT at, party, name, text FROM"
                                       " (SELECT * FROM v_chat ORDER BY id DESC LIMIT ?) ORDER BY id",
                                       limit))}};
    }
    return {{"chat", rows_of(query(*reader_,
                                   "SELECT at, party, name, text FROM"
                                   " (SELECT * FROM v_chat WHERE player_id = ? ORDER BY id DESC LIMIT ?) ORDER BY id",
                                   player().id, limit))}};
}

Json VerbCall::reports() {
    const std::optional<ReportId> id = report_named_in(request_);
    if (!id) {
        return {{"reports",
                 rows_of(query(*reader_,
                               "SELECT id, at, name, reporter, outcome, reason, text FROM (SELECT * FROM v_reports"
                               " WHERE ? OR closed_at IS NULL ORDER BY id DESC LIMIT ?) ORDER BY id",
                               request_.value("all", false), request_.value("limit", -1)))}};
    }
    const Json found = rows_of(query(*reader_, "SELECT * FROM v_reports WHERE id = ?", *id));
    if (found.empty()) throw no_such_report(*id);
    Json report = found.at(0);
    report["context"] = rows_of(query(
        *reader_, "SELECT at, reported, name, text FROM v_report_lines WHERE report_id = ? ORDER BY position", *id));
    for (Json& line : report["context"]) line["reported"] = line["reported"] != 0;
    return report;
}

Json VerbCall::dismiss() {
    const ReportId id = report_named_in(request_).value_or(ReportId{});
    const std::optional<PlayerId> reported = reported_player(*reader_, id);
    if (!reported) throw no_such_report(id);
    const Player who = player_called(*reader_, reported->value);
    sanction(v1::Moderate::ACTION_DISMISS, who);
    return about(who, {{"report", id.value}, {"dismissed", true}});
}

Json VerbCall::mute() {
    const Player who = player();
    const Consequences result = sanction(v1::Moderate::ACTION_MUTE, who);
    const Json mutes = rows_of(query(*reader_, "SELECT until FROM mutes WHERE player_id = ?", who.id));
    return about(who, {{"muted", true},
                       {"until", mutes.empty() ? Json{} : mutes[0]["until"]},
                       {"reports_closed", result.reports_closed}});
}

Json VerbCall::unmute() {
    const Player who = player();
    change(&who, "", [&](SQLite::Database& db) {
        if (!lift_mute(db, who.id)) throw std::runtime_error(who.name + " is not muted; `mutes` lists those who are");
    });
    show_standing(who.id);
    return about(who, {{"muted", false}});
}

Json VerbCall::mutes() { return {{"mutes", rows_of(query(*reader_, "SELECT * FROM v_mutes ORDER BY at"))}}; }

Json VerbCall::kick() {
    std::ignore = running_server();
    const Player who = player();
    sanction(v1::Moderate::ACTION_KICK, who);
    return about(who, {{"kicked", true}});
}

Json VerbCall::ban() {
    if (!text("address").empty()) return ban_subnet();
    const Player who = player();
    const Consequences result = sanction(v1::Moderate::ACTION_BAN, who);
    return about(who, {{"banned", true},
                       {"sent_away", result.to_part.size()},
                       {"addresses_covered", result.addresses_covered},
                       {"reports_closed", result.reports_closed}});
}

Json VerbCall::ban_subnet() const {
    const Subnet subnet = parse_subnet(text("address"));
    v1::Rejection notice;
    change(nullptr, text("address") + " " + describe_terms(length(), text("reason")),
           [&](SQLite::Database& db) { notice = add_ban(db, subnet, text("reason"), length()); });
    int sent_away = 0;
    for (const Connected& one : connected()) {
        if (!subnet.contains(one.address)) continue;
        target_.live->send_away(one.player, notice);
        ++sent_away;
    }
    return {{"subnet", to_string(subnet)}, {"banned", true}, {"sent_away", sent_away}};
}

Json VerbCall::unban() {
    const auto lifting = [](const Banned& banned, const std::string& name) {
        return [=](SQLite::Database& db) {
            if (!lift_ban(db, banned)) throw std::runtime_error(name + " has no ban; `bans` lists them");
        };
    };
    if (!text("address").empty()) {
        const Subnet subnet = parse_subnet(text("address"));
        change(nullptr, text("address"), lifting(subnet, text("address")));
        return {{"subnet", to_string(subnet)}, {"banned", false}};
    }
    const Player who = player();
    change(&who, "", lifting(who.id, who.name));
    return about(who, {{"banned", false}});
}

Json VerbCall::bans() { return {{"bans", rows_of(query(*reader_, "SELECT * FROM v_bans ORDER BY at"))}}; }

Json VerbCall::allow() {
    const Player who = player();
    change(&who, "", [&](SQLite::Database& db) { set_allowed(db, who.id, true); });
    Json report = about(who, {{"allowed", true}});
    if (target_.live != nullptr) report["list_in_force"] = target_.live->enforces_allow_list();
    return report;
}

Json VerbCall::disallow() {
    const Player who = player();
    change(&who, "", [&](SQLite::Database& db) {
        if (!set_allowed(db, who.id, false)) throw std::runtime_error(who.name + " is not on the allow-list");
    });
    Json report = about(who, {{"allowed", false}});
    if (target_.live == nullptr) return report;
    const bool in_force = target_.live->enforces_allow_list();
    if (const Verdict refusal = in_force ? check_allowed(*reader_, who.id) : Verdict{}) {
        target_.live->send_away(who.id, *refusal);
    }
    report["list_in_force"] = in_force;
    return report;
}

Json VerbCall::role() {
    const Player who = player();
    change(&who, text("role"), [&](SQLite::Database& db) { set_moderator(db, who.id, text("role") == "moderator"); });
    show_standing(who.id);
    return about(who, {{"role", text("role")}});
}

Json VerbCall::unrank() {
    const RunId run{text("run")};
    const auto seated = query_text(*reader_, "SELECT player_id FROM seats WHERE run_id = ? ORDER BY seat", run);
    if (!seated) throw std::runtime_error(fmt::format("there is no run {}", run.value));
    const Player first = player_called(*reader_, *seated);
    int places = 0;
    change(&first, run.value, [&](SQLite::Database& db) { places = unrank_run(db, run); });
    return about(first, {{"run", run.value}, {"unranked", true}, {"places_removed", places}});
}

Consequences VerbCall::sanction(v1::Moderate::Action action, const Player& who) const {
    const Sanction asked{.action = action,
                         .actor = text("actor"),
                         .player = who,
                         .length = length(),
                         .reason = text("reason"),
                         .report = report_named_in(request_),
                         .cover_addresses = request_.value("addresses", false)};
    Consequences result;
    target_.write([&](SQLite::Database& db) {
        OnlineAddresses online;
        for (const Connected& one : connected()) online[one.player] = one.address;
        result = value_or_throw(impose(db, asked, online));
    });
    log(&who, text("reason"));
    if (target_.live == nullptr) return result;
    if (result.standing) target_.live->show_standing(who.id, *result.standing);
    for (const auto& [player, why] : result.to_part) target_.live->send_away(player, why);
    return result;
}

void VerbCall::show_standing(const PlayerId& player) const {
    if (target_.live != nullptr) target_.live->show_standing(player, load_standing(*reader_, player));
}

}  // namespace leyline::server::admin
