#include "server/accounts/accounts.hpp"

#include "server/accounts/player_rows.hpp"

namespace leyline::server {

void Accounts::sign_in(const v1::SignIn& request, const Answer<Identity>& answer) {
    switch (request.credential_case()) {
        case v1::SignIn::kGuest: {
            const auto new_guest = [](SQLite::Database& db) {
                expire_guests(db);
                return add_guest(db);
            };
            return admit(new_guest, true, answer);
        }
        case v1::SignIn::kToken: {
            const auto holder = [token = request.token()](SQLite::Database& db) -> OrRejection<PlayerId> {
                if (const auto player = find_token_holder(db, token)) return *player;
                return reject(v1::Rejection::INVALID_TOKEN, "this server does not know the token");
            };
            return admit(holder, false, answer);
        }
        case v1::SignIn::kPassword: return sign_in_by_password(request.password(), answer);
        case v1::SignIn::CREDENTIAL_NOT_SET:
            return answer(reject(v1::Rejection::MALFORMED_MESSAGE, "the sign-in has no credential"));
    }
}

void Accounts::claim(const PlayerId& guest, const v1::ClaimAccount& request, const Answer<std::monostate>& answer) {
    const OrRejection<Name> name = parse_name(request.name());
    if (const Verdict rejection = rejection_in(name)) return answer(*rejection);
    hasher_->hash(request.password(), [=, this](const OrRejection<std::string>& hash) {
        if (const Verdict rejection = rejection_in(hash)) return answer(*rejection);
        store_->ask<std::monostate>(
            [=](SQLite::Database& db) -> OrRejection<std::monostate> {
                if (Verdict refused = name_player(db, guest, std::get<0>(name), std::get<0>(hash))) return *refused;
                return std::monostate{};
            },
            answer);
    });
}

void Accounts::sign_in_by_password(const v1::SignIn::Password& credential, const Answer<Identity>& answer) {
    const OrRejection<Name> parsed = parse_name(credential.name());
    if (const Verdict rejection = rejection_in(parsed)) return answer(*rejection);
    const Name& name = std::get<Name>(parsed);

    using Found = std::optional<NamedPlayer>;
    const auto check = [=, this](const OrRejection<Found>& lookup) {
        if (const Verdict rejection = rejection_in(lookup)) return answer(*rejection);
        const auto& found = std::get<Found>(lookup);
        if (!found && credential.create()) return create(name, credential.password(), answer);
        if (!found) return answer(reject(v1::Rejection::UNKNOWN_ACCOUNT, "there is no account called " + name.shown));
        if (found->password_hash.empty()) return answer(reject(v1::Rejection::NAME_TAKEN, "a guest has that name"));
        hasher_->verify(credential.password(), found->password_hash, [=, this](const Verdict& wrong) {
            if (wrong) return answer(*wrong);
            admit([id = found->id](SQLite::Database& /*db*/) { return id; }, true, answer);
        });
    };
    store_->ask<Found>([name](SQLite::Database& db) { return find_player(db, name); }, check);
}

void Accounts::create(const Name& name, const std::string& password, const Answer<Identity>& answer) {
    hasher_->hash(password, [=, this](const OrRejection<std::string>& hash) {
        if (const Verdict rejection = rejection_in(hash)) return answer(*rejection);
        admit([=](SQLite::Database& db) { return add_named_player(db, name, std::get<0>(hash)); }, true, answer);
    });
}

void Accounts::admit(std::function<OrRejection<PlayerId>(SQLite::Database&)> identify, bool give_token,
                     const Answer<Identity>& answer) {
    store_->ask<Identity>(
        [identify = std::move(identify), give_token](SQLite::Database& db) -> OrRejection<Identity> {
            const OrRejection<PlayerId> found = identify(db);
            if (const Verdict rejection = rejection_in(found)) return *rejection;
            const auto& player = std::get<PlayerId>(found);
            mark_seen(db, player);
            return Identity{player, give_token ? issue_token(db, player) : ""};
        },
        answer);
}

}  // namespace leyline::server
