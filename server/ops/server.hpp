#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "shared/wire/address.hpp"

namespace leyline::server {

struct ServerOptions {
    std::filesystem::path data;
    wire::Address listen;
    std::filesystem::path content;      // mods; empty for none
    std::filesystem::path certificate;  // empty for a self-signed one
    std::filesystem::path private_key;
    unsigned threads = 1;  // workers, and as many I/O threads
    bool testing = false;
    double clock_rate = 1;
};

// A running realm.
class Server {
public:
    // Throws std::runtime_error with the cause if it cannot start.
    explicit Server(const ServerOptions& options);
    ~Server();

    [[nodiscard]] wire::Address address() const;
    [[nodiscard]] const std::string& certificate_fingerprint() const;

    // Signs in the one who plays alone on this data folder.
    [[nodiscard]] std::string issue_owner_token();

    // Saves every live run and sends the clients away. Returns false if the database would not take them all.
    bool stop();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace leyline::server
