// How Accounts checks and changes the password of a player who is signed in.
#include "server/accounts/accounts.hpp"
#include "server/accounts/player_rows.hpp"
#include "server/accounts/standing.hpp"
#include "server/store/sql.hpp"
#include "server/text/unicode.hpp"

namespace leyline::server {
namespace {

std::string stored_password_hash(SQLite::Database& db, const PlayerId& player) {
    return query_text(db, "SELECT password_hash FROM players WHERE id = ?", player).value_or("");
}

}  // namespace

void Accounts::confirm_password(const PlayerId& player, const std::string& password, const IpAddress& from,
                                const Answer<std::string>& answer) {
    const auto options = options_->now();
    if (!options->testing && !failures_.allows(from, options->limits.sign_in_attempts)) {
        return answer(reject(v1::Rejection::TOO_MANY_REQUESTS, "too many wrong passwords; wait a minute"));
    }
    const auto compare = [=, this](const OrRejection<std::string>& stored) {
        const auto* hash = std::get_if<std::string>(&stored);
        if (hash == nullptr || hash->empty()) return answer(stored);
        hasher_->verify(password, *hash, [=, this](const Verdict& wrong) {
            if (!wrong) return answer(stored);
            if (wrong->reason() != v1::Rejection::SERVER_BUSY) count_failure(from);
            answer(*wrong);
        });
    };
    store_->read<std::string>(
        Reading::Accounts, [player](SQLite::Database& db) { return stored_password_hash(db, player); }, compare);
}

void Accounts::change_password(const PlayerId& player, const v1::ChangePassword& request, const IpAddress& from,
                               const Answer<std::string>& answer) {
    if (composed(request.new_password()) == composed(request.old_password())) {
        return answer(reject(v1::Rejection::INVALID_PASSWORD, "the new password is the same as the old"));
    }
    const auto replace = [=, this](const std::string& old_hash, const std::string& new_hash) {
        store_->ask<std::string>(
            [=](SQLite::Database& db) -> OrRejection<std::string> {
                // An admin may have reset it meanwhile.
                if (stored_password_hash(db, player) != old_hash) return reject(v1::Rejection::WRONG_PASSWORD);
                replace_password(db, player, new_hash, false);
                return issue_token(db, player);
            },
            answer);
    };
    confirm_password(player, request.old_password(), from, [=, this](const OrRejection<std::string>& old_hash) {
        if (const Verdict rejection = rejection_in(old_hash)) return answer(*rejection);
        if (std::get<std::string>(old_hash).empty()) {
            return answer(reject(v1::Rejection::WRONG_PASSWORD, "a guest has no password; claim the account"));
        }
        hasher_->hash(request.new_password(), [=](const OrRejection<std::string>& new_hash) {
            if (const Verdict rejection = rejection_in(new_hash)) return answer(*rejection);
            replace(std::get<std::string>(old_hash), std::get<std::string>(new_hash));
        });
    });
}

}  // namespace leyline::server
