#include "server/accounts/accounts.hpp"

#include "server/accounts/bans.hpp"
#include "server/accounts/guest_expiry.hpp"
#include "server/accounts/player_rows.hpp"
#include "server/accounts/standing.hpp"
#include "server/text/unicode.hpp"
#include "shared/core/hash.hpp"

namespace leyline::server {

void Accounts::sign_in(const v1::SignIn& request, const IpAddress& from, const Answer<Identity>& answer) {
    if (const Verdict refusal = check_entry(request, from)) return answer(*refusal);
    switch (request.credential_case()) {
        case v1::SignIn::kGuest: {
            const auto new_guest = [](SQLite::Database& db) {
                expire_guests(db);
                return add_guest(db);
            };
            return admit_newcomer(new_guest, from, answer);
        }
        case v1::SignIn::kToken: {
            const auto holder = [token = request.token()](SQLite::Database& db) -> OrRejection<PlayerId> {
                if (const auto player = find_token_holder(db, token)) return *player;
                return reject(v1::Rejection::INVALID_TOKEN, "this server does not know the token");
            };
            return admit(holder, false, from, answer);
        }
        case v1::SignIn::kPassword: return sign_in_by_password(request.password(), from, answer);
        case v1::SignIn::kVisit:
            return answer(reject(v1::Rejection::NO_VISITORS, "this server keeps its own profiles"));
        case v1::SignIn::CREDENTIAL_NOT_SET:
            return answer(reject(v1::Rejection::MALFORMED_MESSAGE, "the sign-in has no credential"));
    }
}

void Accounts::claim(const PlayerId& guest, const v1::ClaimAccount& request, const Answer<std::monostate>& answer) {
    const OrRejection<Name> name = parse_new_name(request.name());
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

void Accounts::revoke_tokens(const PlayerId& player, const Answer<std::string>& answer) {
    store_->ask<std::string>(
        [player](SQLite::Database& db) {
            delete_tokens(db, player);
            return issue_token(db, player);
        },
        answer);
}

Verdict Accounts::check_entry(const v1::SignIn& request, const IpAddress& from) {
    const auto options = options_->now();
    const bool guarded = !options->server_password.empty();
    // A token cannot be guessed, so a neighbour's failures need not keep its holder out.
    const bool could_be_a_guess = guarded || request.has_password();
    if (could_be_a_guess && !options->testing && !failures_.allows(from, options->limits.sign_in_attempts)) {
        return reject(v1::Rejection::TOO_MANY_REQUESTS, "too many failed sign-ins from your address; wait a minute");
    }
    // Comparing digests, the time taken says nothing about the password.
    if (guarded && digest(composed(request.server_password())) != digest(composed(options->server_password))) {
        if (request.server_password().empty()) {
            return reject(v1::Rejection::WRONG_SERVER_PASSWORD, "this server has a password");
        }
        count_failure(from);
        return reject(v1::Rejection::WRONG_SERVER_PASSWORD);
    }
    if (request.has_guest() && !options->guests) {
        return reject(v1::Rejection::GUESTS_NOT_ALLOWED, "this server takes no guests");
    }
    return std::nullopt;
}

Verdict Accounts::check_new_account(const IpAddress& from) const {
    const auto options = options_->now();
    if (options->testing || new_accounts_.allows(from, options->limits.accounts_per_address)) return std::nullopt;
    return reject(v1::Rejection::TOO_MANY_REQUESTS, "too many new accounts from your address; try again later");
}

Verdict Accounts::check_lists(SQLite::Database& db, const PlayerId& player, const IpAddress& from) const {
    if (Verdict ban = check_covered_address(db, from, player)) return ban;
    return options_->now()->allow_list ? check_allowed(db, player) : Verdict{};
}

OrRejection<Name> Accounts::parse_new_name(std::string_view typed) const {
    const auto options = options_->now();
    if (!options->registration) return reject(v1::Rejection::REGISTRATION_CLOSED, "this server takes no new accounts");
    OrRejection<Name> parsed = parse_name(typed, options->limits.name_length);
    const auto* name = std::get_if<Name>(&parsed);
    if (name == nullptr) return parsed;
    if (Verdict refusal = check_new_name(*name)) return *refusal;
    if (is_guest_name(*name)) return reject(v1::Rejection::NAME_TAKEN, "such names are kept for guests");
    return parsed;
}

void Accounts::count_failure(const IpAddress& from) {
    failures_.charge(from, options_->now()->limits.sign_in_attempts);
}

void Accounts::sign_in_by_password(const v1::SignIn::Password& credential, const IpAddress& from,
                                   const Answer<Identity>& answer) {
    const OrRejection<Name> parsed = parse_name(credential.name());
    if (const Verdict rejection = rejection_in(parsed)) return answer(*rejection);
    const Name& name = std::get<Name>(parsed);

    const auto fail = [=, this](const v1::Rejection& why) {
        if (why.reason() != v1::Rejection::SERVER_BUSY) count_failure(from);
        answer(why);
    };
    using Found = std::optional<NamedPlayer>;
    const auto check = [=, this](const OrRejection<Found>& lookup) {
        if (const Verdict rejection = rejection_in(lookup)) return answer(*rejection);
        const auto& found = std::get<Found>(lookup);
        if (!found && credential.create()) return create(credential, from, answer);
        if (!found) return fail(reject(v1::Rejection::UNKNOWN_ACCOUNT, "there is no account called " + name.shown));
        if (found->password_hash.empty()) return fail(reject(v1::Rejection::NAME_TAKEN, "a guest has that name"));
        hasher_->verify(credential.password(), found->password_hash, [=, this](const Verdict& wrong) {
            if (wrong) return fail(*wrong);
            // An admin may have reset the password, or deleted the player, while it was being checked.
            const auto unchanged = [name, found](SQLite::Database& db) -> OrRejection<PlayerId> {
                if (find_player(db, name) == found) return found->id;
                return reject(v1::Rejection::WRONG_PASSWORD);
            };
            admit(unchanged, true, from, answer);
        });
    };
    store_->read<Found>(Reading::Accounts, [name](SQLite::Database& db) { return find_player(db, name); }, check);
}

void Accounts::create(const v1::SignIn::Password& credential, const IpAddress& from, const Answer<Identity>& answer) {
    const OrRejection<Name> name = parse_new_name(credential.name());
    if (const Verdict rejection = rejection_in(name)) return answer(*rejection);
    if (const Verdict refusal = check_new_account(from)) return answer(*refusal);
    hasher_->hash(credential.password(), [=, this](const OrRejection<std::string>& hash) {
        if (const Verdict rejection = rejection_in(hash)) return answer(*rejection);
        const auto add = [=](SQLite::Database& db) {
            return add_named_player(db, std::get<0>(name), std::get<0>(hash));
        };
        admit_newcomer(add, from, answer);
    });
}

void Accounts::admit_newcomer(Identify add, const IpAddress& from, const Answer<Identity>& answer) {
    const auto within_quota = [this, from, add = std::move(add)](SQLite::Database& db) -> OrRejection<PlayerId> {
        if (Verdict refusal = check_lists(db, {}, from)) return *refusal;
        if (Verdict refusal = check_new_account(from)) return *refusal;
        OrRejection<PlayerId> added = add(db);
        if (!rejection_in(added)) new_accounts_.charge(from, options_->now()->limits.accounts_per_address);
        return added;
    };
    admit(within_quota, true, from, answer);
}

void Accounts::admit(Identify identify, bool give_token, const IpAddress& from, const Answer<Identity>& answer) {
    store_->ask<Identity>(
        [this, identify = std::move(identify), give_token, from](SQLite::Database& db) -> OrRejection<Identity> {
            if (Verdict ban = check_ban(db, from)) return *ban;
            const OrRejection<PlayerId> found = identify(db);
            if (const Verdict rejection = rejection_in(found)) return *rejection;
            const auto& player = std::get<PlayerId>(found);
            if (Verdict ban = check_ban(db, player)) return *ban;
            if (Verdict refusal = check_lists(db, player, from)) return *refusal;
            mark_seen(db, player);
            if (options_->now()->kept.addresses.count() > 0) note_address(db, player, from);
            return Identity{player, give_token ? issue_token(db, player) : "", load_standing(db, player)};
        },
        answer);
}

}  // namespace leyline::server
