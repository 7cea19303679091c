#pragma once

#include <memory>
#include <string>

#include "server/net/certificate.hpp"
#include "shared/wire/address.hpp"

namespace leyline::server {

struct Realm;

// The listening socket, and the I/O threads that carry the connections.
class Listener {
public:
    // Takes the port at once. Throws std::runtime_error with the cause.
    Listener(const wire::Address& address, bool loopback_only, unsigned threads);
    ~Listener();

    // Throws std::runtime_error if the certificate cannot be used.
    void start(Realm& realm, const CertificateFiles& certificate);

    // With the port that was really taken.
    [[nodiscard]] wire::Address address() const;
    [[nodiscard]] const std::string& fingerprint() const;

    void stop_accepting();

    // Tells every client that the server is stopping, gives that a moment to arrive, and ends the threads.
    void stop();

private:
    struct Sockets;
    std::unique_ptr<Sockets> sockets_;
};

}  // namespace leyline::server
