#pragma once

#include <boost/asio/ip/tcp.hpp>

#include "server/net/admission.hpp"
#include "server/net/client_session.hpp"
#include "server/net/tls_stream.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::server {

// Moves one client's bytes. It stays on one thread for life, so it needs no lock.
class TlsConnection final : public Transport, public std::enable_shared_from_this<TlsConnection> {
public:
    using Socket = boost::asio::ip::tcp::socket;

    TlsConnection(Socket socket, SSL_CTX& tls, Realm& realm, Mailbox& home, Admission& admission);

    void start();

    // Keeps the deadlines. Returns false once the connection is closed.
    bool every_second();

    void say_goodbye(const v1::Rejection& why);

    void send(std::string_view bytes) override;
    void close_when_sent() override;

    [[nodiscard]] bool open() const { return socket_.is_open(); }

private:
    using Steady = GameClock::Steady;

    void read_proxy_header(const wire::Address& proxy);
    void secure(const wire::Address& client);
    void shake_hands(const wire::Address& client);
    void read();
    void take_bytes(std::string_view bytes);
    [[nodiscard]] std::size_t write(std::string_view bytes);
    void write_unsent();
    template <typename Next>
    void when(TlsStream::Need need, Next next);
    void close();

    Socket socket_;
    TlsStream stream_;
    Realm* realm_;
    Mailbox* home_;
    Admission* admission_;
    Admission::Ticket ticket_;
    std::string proxy_header_;
    std::shared_ptr<ClientSession> session_;  // from the end of the handshake
    bool closing_ = false;
    std::optional<Steady::time_point> close_at_;

    wire::FrameReader frames_;
    std::string unsent_;  // while it is not empty, the socket is being waited for
};

}  // namespace leyline::server
