#pragma once

#include "leyline/v1/session.pb.h"
#include "server/accounts/names.hpp"
#include "server/accounts/password_hasher.hpp"
#include "server/store/ids.hpp"
#include "server/store/store.hpp"

namespace leyline::server {

struct Identity {
    PlayerId player;
    std::string new_token;  // empty if a token was the credential
};

// Finds out who somebody is. Answers come on any thread.
class Accounts {
public:
    Accounts(Store& store, PasswordHasher& hasher) : store_(&store), hasher_(&hasher) {}

    void sign_in(const v1::SignIn& request, const Answer<Identity>& answer);
    void claim(const PlayerId& guest, const v1::ClaimAccount& request, const Answer<std::monostate>& answer);

private:
    void sign_in_by_password(const v1::SignIn::Password& credential, const Answer<Identity>& answer);
    void create(const Name& name, const std::string& password, const Answer<Identity>& answer);
    void admit(std::function<OrRejection<PlayerId>(SQLite::Database&)> identify, bool give_token,
               const Answer<Identity>& answer);

    Store* store_;
    PasswordHasher* hasher_;
};

}  // namespace leyline::server
