#pragma once

#include <array>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>

#include "server/net/admission.hpp"
#include "server/net/client_session.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::server {

// Moves one client's bytes. It stays on one thread for life, since a TLS stream cannot change executors.
class TlsConnection final : public Transport, public std::enable_shared_from_this<TlsConnection> {
public:
    using Socket = boost::asio::ip::tcp::socket;

    TlsConnection(Socket socket, boost::asio::ssl::context& tls, Realm& realm, Mailbox& home, Admission& admission);

    void start();

    // Keeps the deadlines. Returns false once the connection is closed.
    bool every_second();

    void say_goodbye(const v1::Rejection& why);

    void send(std::string_view bytes) override;
    void close_when_sent() override;

    [[nodiscard]] bool open() const { return stream_.next_layer().is_open(); }

private:
    using Steady = GameClock::Steady;

    void read_proxy_header(const wire::Address& proxy);
    void secure(const wire::Address& client);
    void read();
    void take_bytes(std::size_t count);
    void write();
    void close();

    boost::asio::ssl::stream<Socket> stream_;
    Realm* realm_;
    Mailbox* home_;
    Admission* admission_;
    Admission::Ticket ticket_;
    std::string proxy_header_;
    std::shared_ptr<ClientSession> session_;  // from the end of the handshake
    bool closing_ = false;
    std::optional<Steady::time_point> close_at_;

    std::array<char, 2048> incoming_{};
    wire::FrameReader frames_;
    std::string queued_;
    std::string writing_;
};

}  // namespace leyline::server
