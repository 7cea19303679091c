#include "server/moderation/sanctions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/accounts/bans.hpp"
#include "server/accounts/standing.hpp"
#include "server/moderation/chat.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

struct ActionWords {
    const char* verb;
    const char* outcome;
};

ActionWords words_for(v1::Moderate::Action action) {
    switch (action) {
        case v1::Moderate::ACTION_MUTE: return {"mute", "muted"};
        case v1::Moderate::ACTION_KICK: return {"kick", "kicked"};
        case v1::Moderate::ACTION_BAN: return {"ban", "banned"};
        default: return {"dismiss", "dismissed"};
    }
}

bool has_length(v1::Moderate::Action action) {
    return action == v1::Moderate::ACTION_MUTE || action == v1::Moderate::ACTION_BAN;
}

std::string audit_detail(const Sanction& sanction, int addresses_covered) {
    std::vector<std::string> parts;
    if (has_length(sanction.action)) {
        parts.push_back(describe_terms(sanction.length, sanction.reason));
    } else if (!sanction.reason.empty()) {
        parts.push_back(sanction.reason);
    }
    if (sanction.cover_addresses) parts.push_back(fmt::format("(addresses: {})", addresses_covered));
    if (sanction.report) parts.push_back(fmt::format("(report {})", sanction.report->value));
    return fmt::to_string(fmt::join(parts, " "));
}

void impose_ban(SQLite::Database& db, const Sanction& sanction, const OnlineAddresses& online, Consequences& result) {
    const PlayerId& banned = sanction.player.id;
    const v1::Rejection notice = add_ban(db, banned, sanction.reason, sanction.length);
    if (online.contains(banned)) result.to_part[banned] = notice;
    if (!sanction.cover_addresses) return;
    result.addresses_covered = cover_addresses(db, banned);
    // Asked once for each address, since most are not covered.
    std::map<IpAddress, bool> covered;
    for (const auto& [player, address] : online) {
        const auto [known, first] = covered.try_emplace(address);
        if (first) known->second = check_covered_address(db, address, {}).has_value();
        if (!known->second) continue;
        if (const Verdict ban = check_covered_address(db, address, player)) result.to_part.try_emplace(player, *ban);
    }
}

// Otherwise a ban of one second would lift the operator's.
void keep_if_longer(SQLite::Database& db, Sanction& sanction) {
    auto present =
        sanction.action == v1::Moderate::ACTION_BAN
            ? query(db, "SELECT unixepoch(until) - unixepoch(), reason FROM bans_in_force WHERE player_id = ?",
                    sanction.player.id)
            : query(db, "SELECT unixepoch(until) - unixepoch(), reason FROM v_mutes WHERE player_id = ?",
                    sanction.player.id);
    if (!present.executeStep() || sanction.length.count() == 0) return;
    const std::chrono::seconds left{present.getColumn(0).getInt64()};
    if (!present.isColumnNull(0) && left <= sanction.length) return;
    sanction.length = left;
    sanction.reason = present.getColumn(1).getString();
}

}  // namespace

OrRejection<Consequences> impose(SQLite::Database& db, const Sanction& sanction, const OnlineAddresses& online) {
    const PlayerId& player = sanction.player.id;
    if (sanction.report && reported_player(db, *sanction.report) != player) {
        return reject(v1::Rejection::INVALID_REPORT,
                      fmt::format("there is no report {} about {}", sanction.report->value, sanction.player.name));
    }
    Consequences result;
    if (sanction.action == v1::Moderate::ACTION_KICK) {
        if (!online.contains(player)) {
            return reject(v1::Rejection::UNKNOWN_PLAYER, sanction.player.name + " is not online");
        }
        result.to_part[player] = kicked(sanction.reason);
    } else if (sanction.action == v1::Moderate::ACTION_MUTE) {
        add_mute(db, player, sanction.reason, sanction.length);
        result.standing = load_standing(db, player);
    } else if (sanction.action == v1::Moderate::ACTION_BAN) {
        impose_ban(db, sanction, online, result);
    }
    const ActionWords words = words_for(sanction.action);
    if (sanction.report) {
        close_report(db, *sanction.report, words.outcome, sanction.actor);
        ++result.reports_closed;
    }
    if (has_length(sanction.action)) {
        result.reports_closed += close_reports_about(db, player, words.outcome, sanction.actor);
    }
    audit(db, sanction.actor, words.verb, &sanction.player, audit_detail(sanction, result.addresses_covered));
    return result;
}

Verdict check_moderator(SQLite::Database& db, const PlayerId& player) {
    return is_moderator(db, player) ? Verdict{} : reject(v1::Rejection::NOT_A_MODERATOR, "only a moderator may");
}

OrRejection<Consequences> moderate(SQLite::Database& db, const Player& moderator, const v1::Moderate& request,
                                   const OnlineAddresses& online) {
    using v1::Rejection;
    if (Verdict refusal = check_moderator(db, moderator.id)) return *refusal;
    const bool known =
        v1::Moderate::Action_IsValid(request.action()) && request.action() != v1::Moderate::ACTION_UNSPECIFIED;
    if (!known) return reject(Rejection::MALFORMED_MESSAGE, "the server knows no such action");
    if (Verdict refusal = check_line(request.reason(), kLongestReason, Rejection::INVALID_REPORT)) return *refusal;

    const PlayerId player{request.player_id()};
    auto row = query(db, "SELECT name, owner FROM players WHERE id = ?", player);
    if (!row.executeStep()) return reject(Rejection::UNKNOWN_PLAYER, "this server has no such player");
    if (row.getColumn(1).getInt() != 0 || is_moderator(db, player)) {
        return reject(Rejection::PROTECTED_PLAYER, "only the operator can deal with a moderator");
    }
    Sanction sanction{.action = request.action(),
                      .actor = "moderator:" + moderator.name,
                      .player = {player, row.getColumn(0).getString()},
                      .length = std::chrono::seconds{request.seconds()},
                      .reason = request.reason(),
                      .cover_addresses = request.addresses() && request.action() == v1::Moderate::ACTION_BAN};
    if (request.report_id() != 0) sanction.report = ReportId{static_cast<std::int64_t>(request.report_id())};
    if (request.action() == v1::Moderate::ACTION_DISMISS &&
        !query_text(db, "SELECT 1 FROM reports WHERE id = ? AND closed_at IS NULL", sanction.report)) {
        return reject(Rejection::INVALID_REPORT, "there is no such open report");
    }
    if (has_length(sanction.action)) keep_if_longer(db, sanction);
    return impose(db, sanction, online);
}

v1::Rejection kicked(const std::string& reason) {
    return reject(v1::Rejection::KICKED, "an admin has disconnected you" + (reason.empty() ? "" : ": " + reason));
}

std::string describe_terms(std::chrono::seconds length, const std::string& reason) {
    return (length.count() > 0 ? fmt::format("for {} s", length.count()) : "for good") +
           (reason.empty() ? "" : ": " + reason);
}

}  // namespace leyline::server
