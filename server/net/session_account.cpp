// A ClientSession's standing, and what its player does with their own account.
#include <spdlog/spdlog.h>

#include "server/accounts/standing.hpp"
#include "server/net/client_session.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {

void ClientSession::rename(const std::string& name) {
    player_.name = name;
    show_online();
}

Verdict ClientSession::check_standing(const v1::ClientMessage& message) const {
    // A reset sends the player away, so this cannot come to hold during a session.
    if (standing_at_sign_in_.must_change_password() && !message.has_change_password() && !message.has_fetch_media()) {
        return reject(v1::Rejection::MUST_CHANGE_PASSWORD, "change your password first: an admin has seen it");
    }
    if (room_ && message.has_delete_account()) return reject(v1::Rejection::ALREADY_IN_MATCH);
    const bool begins_match = message.has_start_match() || message.has_create_lobby() || message.has_quick_match() ||
                              message.set_ready().ready();
    return begins_match ? realm_->stop.check_new_match() : Verdict{};
}

void ClientSession::tell_newcomer() {
    if (standing_at_sign_in_.ByteSizeLong() > 0) {
        v1::ServerMessage message;
        *message.mutable_standing() = standing_at_sign_in_;
        send(message);
    }
    if (!realm_->stop.left()) return;
    for (const v1::ServerMessage& message : realm_->stop.announcement()) send(message);
}

Verdict ClientSession::charge_quota(AddressQuota& quota, unsigned limit) const {
    if (!realm_->testing && !quota.allows(player_.address, limit)) {
        return reject(v1::Rejection::TOO_MANY_REQUESTS, fmt::format("an address may do that {} times an hour", limit));
    }
    quota.charge(player_.address, limit);
    return std::nullopt;
}

void ClientSession::change_password(const v1::ChangePassword& request) {
    if (const Verdict refusal = charge_quota(realm_->password_changes, limits::kPasswordChangesAnHour))
        return finish_request(refusal);
    const auto tell = [this](const std::string& token) {
        spdlog::info("{}: {} changed their password", player_.peer, printable(player_.name));
        standing_at_sign_in_.set_must_change_password(false);
        realm_->store.read<v1::Standing>(
            Reading::Accounts, [player = player_.id](SQLite::Database& db) { return load_standing(db, player); },
            then<v1::Standing>([this, token](const v1::Standing& standing) {
                v1::ServerMessage message;
                *message.mutable_standing() = standing;
                send(message);
                hand_over_token(token);
            }));
    };
    realm_->accounts.change_password(player_.id, request, player_.address, then<std::string>(tell));
}

void ClientSession::export_account(std::uint32_t offset) {
    if (offset > 0) return send_export_part(offset);
    export_.reset();
    if (const Verdict refusal = charge_quota(realm_->exports, limits::kExportsAnHour)) return finish_request(refusal);
    realm_->account_tasks.export_account({player_.id, player_.name},
                                         then<AccountTasks::File>([this](AccountTasks::File file) {
                                             export_ = std::move(file);
                                             exported_at_ = Steady::now();
                                             export_sent_ = 0;
                                             send_export_part(0);
                                         }));
}

void ClientSession::send_export_part(std::uint32_t offset) {
    if (!export_ || offset != export_sent_) {
        return finish_request(reject(v1::Rejection::TIMED_OUT, "no export goes on from there; begin again at 0"));
    }
    v1::ServerMessage message;
    v1::ExportPart& part = *message.mutable_export_part();
    part.set_part(export_->substr(offset, limits::kExportPartBytes));
    part.set_size(static_cast<std::uint32_t>(export_->size()));
    export_sent_ += part.part().size();
    if (export_sent_ == export_->size()) export_.reset();
    send(message);
    finish_request(std::nullopt);
}

void ClientSession::delete_account(const v1::DeleteAccount& request) {
    const auto part = [this](std::monostate) {
        finish_request(std::nullopt);
        say_goodbye(reject(v1::Rejection::ACCOUNT_DELETED, "the account has been deleted"));
    };
    realm_->accounts.confirm_password(
        player_.id, request.password(), player_.address, then<std::string>([this, part](const std::string& /*hash*/) {
            if (stage_ == Stage::Gone) return;
            realm_->account_tasks.delete_account({player_.id, player_.name}, then<std::monostate>(part));
        }));
}

}  // namespace leyline::server
