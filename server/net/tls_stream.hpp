#pragma once

#include <openssl/bio.h>

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "shared/platform/network.hpp"

namespace leyline::server {

// The server's end of TLS on a socket that never blocks.
//
// Asio's ssl::stream keeps about 100 KiB of buffers for each connection and copies every record through them. This
// writes a record straight to the socket, and holds no buffer while it is idle.
class TlsStream {
public:
    // What must happen before a call can get further. A write that waits must be repeated with the same bytes first.
    enum class Need { Nothing, Readable, Writable, Closing };

    struct Progress {
        Need need = Need::Nothing;
        std::size_t bytes = 0;
    };

    TlsStream(SSL_CTX& context, std::intptr_t socket);
    TlsStream(const TlsStream&) = delete;
    TlsStream& operator=(const TlsStream&) = delete;

    [[nodiscard]] Need handshake();
    [[nodiscard]] Progress read(std::span<char> into);
    [[nodiscard]] Progress write(std::string_view bytes);

    // Sends close_notify, which tells the peer that nothing has been cut off. Does nothing once TLS has failed.
    [[nodiscard]] Need shut_down();

    // After Closing: what TLS objected to. Empty if the peer merely went away.
    [[nodiscard]] const std::string& objection() const { return objection_; }

private:
    static const BIO_METHOD* socket_method();
    int note_transfer(BIO* bio, platform::ImpatientSocket::Transfer transfer, Need if_blocked);
    [[nodiscard]] Need outcome(int result);

    std::unique_ptr<SSL, void (*)(SSL*)> tls_;
    platform::ImpatientSocket socket_;
    Need blocked_on_ = Need::Nothing;
    bool failed_ = false;
    std::string objection_;
};

}  // namespace leyline::server
