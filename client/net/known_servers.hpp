#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/net/endpoint.hpp"

namespace leyline::client {

// How each server was trusted, and the token for it, in a file that only its owner can read.
// Throws std::runtime_error if the file is damaged or cannot be written; a damaged file is never overwritten.
class KnownServers {
public:
    // Without a path: servers.json in the user's data folder.
    explicit KnownServers(std::filesystem::path file = {});

    // Accepts what a system authority vouches for, and pins anything else on first use. Objects to a changed pin, and
    // to a vouched server that turns self-signed.
    [[nodiscard]] Endpoint endpoint(const wire::Address& address, const std::string& server_name = {}) const;

    // Empty if there is none.
    [[nodiscard]] std::string token(const Endpoint& endpoint) const;
    void keep_token(const Endpoint& endpoint, const std::string& token) const;

    // The latest that a token was kept for comes first.
    [[nodiscard]] std::vector<Endpoint> with_tokens() const;

    // Drops the pin and the token, once the player has decided to trust a new certificate.
    void forget(const Endpoint& endpoint) const;

private:
    std::filesystem::path file_;
};

}  // namespace leyline::client
