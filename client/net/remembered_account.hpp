#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/net/endpoint.hpp"

namespace leyline::client {

// Where a server is looked for. Behind one address, the TLS name chooses the realm.
struct ServerPlace {
    wire::Address address;
    std::string server_name;  // the host if empty

    // The name that an authority must vouch for, in lower case.
    [[nodiscard]] std::string tls_name() const;
};

// "host:port" or "host:port/name", in lower case. Parsing throws std::invalid_argument.
[[nodiscard]] std::string to_string(const ServerPlace& place);
[[nodiscard]] ServerPlace parse_place(std::string_view text);

// Who answered at a place. The certificate is proved by the handshake; the realm is only the server's word, and tells
// apart realms that share a key.
struct ServerIdentity {
    ServerPlace place;
    ServerCertificate certificate;
    std::string realm;
};

struct RememberedAccount {
    std::string id;  // of this entry, and never sent

    // The issuer. Release 0.1 stored neither its key nor its realm.
    std::set<std::string> keys;       // all that it has proved itself with
    std::string fingerprint;          // of its last certificate
    std::set<std::string> tls_names;  // an authority's word for one of these stands in for a key
    std::optional<std::string> realm;
    ServerPlace place;
    std::string title;

    // Empty in what release 0.1 stored, until it is used.
    std::string player_id;
    std::string name;
    bool guest = true;
    bool visitor = false;  // it only holds the player's seats and earnings at a friend's

    // The one that worked last, and then the others from the oldest: a restored backup may know only one of those.
    std::vector<std::string> tokens;
};

// For a token that this server has just issued.
[[nodiscard]] RememberedAccount new_account(const ServerIdentity& issuer, const std::string& token);

// Whether the account's tokens may be sent to this server.
[[nodiscard]] bool was_issued_by(const RememberedAccount& account, const ServerIdentity& server);

// Follows the account's issuer to a new address, certificate or key.
void note_issuer(RememberedAccount& account, const ServerIdentity& issuer);

// Puts the token first, and keeps the others.
void prefer_token(RememberedAccount& account, const std::string& token);

}  // namespace leyline::client
