// What a ClientSession says in chat, reports, and does as a moderator.
#include <spdlog/spdlog.h>

#include "server/accounts/standing.hpp"
#include "server/moderation/chat.hpp"
#include "server/moderation/sanctions.hpp"
#include "server/net/client_session.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

v1::Rejection wait_a_moment() { return reject(v1::Rejection::TOO_MANY_REQUESTS, "wait a moment"); }

OrRejection<std::monostate> nothing_or(const Verdict& refusal) {
    if (refusal) return *refusal;
    return std::monostate{};
}

}  // namespace

void ClientSession::say(const std::string& text) {
    const auto options = realm_->options.now();
    if (const Verdict refusal = check_chat(text, options->limits.chat_length)) return finish_request(refusal);
    if (!chat_allowance_.take(Steady::now())) {
        return finish_request(reject(v1::Rejection::TOO_MANY_REQUESTS, "wait a moment before saying more"));
    }
    v1::ChatLine line;
    line.set_player_id(player_.id.value);
    line.set_name(player_.name);
    line.set_text(text);
    if (options->kept.chat.count() > 0) line.set_id(new_line_id());

    const auto pass_to_room = [this, line](std::monostate) {
        if (!room_) return finish_request(reject(v1::Rejection::NOT_IN_MATCH));
        if_unseated_.emplace(reject(v1::Rejection::NOT_IN_MATCH));
        room_->tell(&Room::say, line);
    };
    realm_->store.read<std::monostate>(
        Reading::Accounts, [player = player_.id](SQLite::Database& db) { return nothing_or(check_mute(db, player)); },
        then<std::monostate>(pass_to_room));
}

void ClientSession::report_player(const v1::ReportPlayer& report) {
    if (realm_->options.now()->kept.reports.count() == 0) {
        return finish_request(reject(v1::Rejection::INVALID_REPORT, "this server takes no reports"));
    }
    if (!report_allowance_.take(Steady::now())) return finish_request(wait_a_moment());
    realm_->store.ask<std::monostate>(
        [reporter = player_.id, report](SQLite::Database& db) { return nothing_or(file_report(db, reporter, report)); },
        then<std::monostate>([this](std::monostate) {
            spdlog::info("{}: {} made a report; `leyline-admin reports` lists it", player_.peer,
                         printable(player_.name));
            finish_request(std::nullopt);
        }));
}

void ClientSession::send_reports() {
    if (!report_allowance_.take(Steady::now())) return finish_request(wait_a_moment());
    realm_->store.read<v1::ServerMessage>(
        Reading::Rankings,
        [player = player_.id](SQLite::Database& db) -> OrRejection<v1::ServerMessage> {
            if (Verdict refusal = check_moderator(db, player)) return *refusal;
            v1::ServerMessage message;
            *message.mutable_reports() = load_reports(db);
            return message;
        },
        pass_on());
}

void ClientSession::moderate_player(const v1::Moderate& request) {
    const auto carry_out = [this, request](const Consequences& result) {
        spdlog::info("moderator {}: {} {} {}", printable(player_.name), v1::Moderate::Action_Name(request.action()),
                     printable(request.player_id()), printable(request.reason()));
        for (const auto& [player, why] : result.to_part) realm_->online.send_away(player, why);
        if (result.standing) {
            v1::ServerMessage message;
            *message.mutable_standing() = *result.standing;
            realm_->online.tell({request.player_id()}, message);
        }
        finish_request(std::nullopt);
    };
    // The role is asked about first, so that nobody else uses up a moderator's turns, or costs the server a write.
    const auto write = [this, request, carry_out](std::monostate) {
        if (const Verdict refusal = charge_quota(realm_->sanctions, limits::kSanctionsAnHour))
            return finish_request(refusal);
        realm_->store.ask<Consequences>(
            [request, moderator = Player{player_.id, player_.name}, &online = realm_->online](SQLite::Database& db) {
                OnlineAddresses addresses;
                for (const OnlinePlayer& one : online.players()) addresses[one.id] = one.address;
                return moderate(db, moderator, request, addresses);
            },
            then<Consequences>(carry_out));
    };
    realm_->store.read<std::monostate>(
        Reading::Accounts,
        [player = player_.id](SQLite::Database& db) { return nothing_or(check_moderator(db, player)); },
        then<std::monostate>(write));
}

}  // namespace leyline::server
