#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "server/net/certificate.hpp"
#include "shared/wire/address.hpp"

namespace leyline::server {

struct Realm;

struct CertificateFacts {
    std::string fingerprint;
    std::chrono::sys_seconds expiry;
};

// Throws std::runtime_error if a listener could not use it, or if it has expired or is not yet valid.
void check_certificate(const CertificateFiles& files);

// The listening socket, and the I/O threads that carry the connections.
class Listener {
public:
    // Takes the port at once. Throws std::runtime_error with the cause.
    Listener(const wire::Address& address, bool loopback_only, unsigned threads);
    ~Listener();

    // For connections from now on. Throws std::runtime_error, and keeps the last, if it cannot be used.
    void use_certificate(const CertificateFiles& files);

    // Needs a certificate.
    void start(Realm& realm);

    // Between start and stop: one more address, in place of the last. Returns it with the port that was really taken.
    // Throws std::runtime_error with the cause.
    wire::Address also_listen_on(const wire::Address& address);
    // Its connections stay.
    void stop_also_listening();

    // With the port that was really taken.
    [[nodiscard]] wire::Address address() const;
    [[nodiscard]] CertificateFacts certificate() const;
    [[nodiscard]] std::size_t connections() const;

    void stop_accepting();

    // Tells every client that the server is stopping, gives that a moment to arrive, and ends the threads.
    void stop();

private:
    struct Sockets;
    std::unique_ptr<Sockets> sockets_;
};

}  // namespace leyline::server
