#pragma once

#include "leyline/v1/session.pb.h"
#include "server/accounts/address_quota.hpp"
#include "server/accounts/names.hpp"
#include "server/accounts/password_hasher.hpp"
#include "server/config/server_options.hpp"
#include "server/store/ids.hpp"
#include "server/store/store.hpp"

namespace leyline::server {

struct Identity {
    PlayerId player;
    std::string new_token;  // empty if a token was the credential
    v1::Standing standing;
};

// Finds out who somebody is, and whether the operator lets them in. Answers come on any thread.
class Accounts {
public:
    Accounts(Store& store, PasswordHasher& hasher, const LiveOptions& options)
        : store_(&store), hasher_(&hasher), options_(&options) {}

    void sign_in(const v1::SignIn& request, const IpAddress& from, const Answer<Identity>& answer);
    void claim(const PlayerId& guest, const v1::ClaimAccount& request, const Answer<std::monostate>& answer);

    // Answers with the one token that works from now on.
    void revoke_tokens(const PlayerId& player, const Answer<std::string>& answer);

    // Answers with the hash that it matched. A guest has none, and passes. A wrong one counts as a failed sign-in.
    void confirm_password(const PlayerId& player, const std::string& password, const IpAddress& from,
                          const Answer<std::string>& answer);

    // Answers like revoke_tokens.
    void change_password(const PlayerId& player, const v1::ChangePassword& request, const IpAddress& from,
                         const Answer<std::string>& answer);

private:
    using Identify = std::function<OrRejection<PlayerId>(SQLite::Database&)>;

    [[nodiscard]] Verdict check_entry(const v1::SignIn& request, const IpAddress& from);
    [[nodiscard]] Verdict check_new_account(const IpAddress& from) const;
    // A newcomer has an empty id.
    [[nodiscard]] Verdict check_lists(SQLite::Database& db, const PlayerId& player, const IpAddress& from) const;
    [[nodiscard]] OrRejection<Name> parse_new_name(std::string_view typed) const;
    void count_failure(const IpAddress& from);

    void sign_in_by_password(const v1::SignIn::Password& credential, const IpAddress& from,
                             const Answer<Identity>& answer);
    void create(const v1::SignIn::Password& credential, const IpAddress& from, const Answer<Identity>& answer);
    void admit_newcomer(Identify add, const IpAddress& from, const Answer<Identity>& answer);
    void admit(Identify identify, bool give_token, const IpAddress& from, const Answer<Identity>& answer);

    Store* store_;
    PasswordHasher* hasher_;
    const LiveOptions* options_;
    AddressQuota failures_{std::chrono::minutes{1}};
    AddressQuota new_accounts_{std::chrono::hours{1}};
};

}  // namespace leyline::server
