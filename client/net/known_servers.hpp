#pragma once

#include <filesystem>

#include "client/net/remembered_account.hpp"

namespace leyline::client {

// Whom the player trusts at each place, and their accounts, in a file that only its owner can read.
// Throws std::runtime_error if the file is damaged or cannot be written; a damaged file is never overwritten.
class KnownServers {
public:
    // Without a path: servers.json in the user's data folder.
    explicit KnownServers(std::filesystem::path file = {});

    // Accepts what a system authority vouches for, and otherwise the key that the place showed last time, or any on
    // first use. Objects to a certificate outside its dates, unless that very one is pinned.
    [[nodiscard]] Endpoint endpoint(const ServerPlace& place) const;

    // Whether the place had another key last time.
    [[nodiscard]] bool key_differs(const ServerPlace& place, const ServerCertificate& shown) const;

    // Pins a certificate that was objected to. It gives the server no token, and takes none from the player.
    void trust(const ServerPlace& place, const ServerCertificate& certificate) const;

    // The one used last comes first, in each of these three.
    [[nodiscard]] std::vector<RememberedAccount> accounts() const;
    // Those of the server that was last met there.
    [[nodiscard]] std::vector<RememberedAccount> accounts_at(const ServerPlace& place) const;
    // Notes where and how a server is now seen, and returns the accounts that it issued.
    [[nodiscard]] std::vector<RememberedAccount> meet(const ServerIdentity& server) const;

    // Adds an account that is signed in at this server, joined with any entry for the same player there.
    [[nodiscard]] RememberedAccount remember(const RememberedAccount& account, const ServerIdentity& server) const;

    // The same, unless it has been forgotten meanwhile.
    void refresh(const RememberedAccount& account, const ServerIdentity& server) const;

    // Nothing else deletes a token.
    void forget(const RememberedAccount& account) const;

private:
    std::filesystem::path file_;
};

}  // namespace leyline::client
